"""Loot tables of values, and the stock chances that go through them."""

import json
import re

import pytest
from harness import ROOT, flat, tombola
from small_world import build, start_small

SQUARE = {"village/square": 'room { short = "Square" }', "cup": 'thing { short = "a cup" }'}
TABLES = """
loot_table "mixed" { { value = "cup", weight = 2 }, { table = "inner" }, { nothing = true } }
loot_table "inner" { { value = false }, { value = -1, to = 1 }, { value = { 7 }, label = "box" } }
loot_table "cups" { "cup" }
"""


def test_pick_gives_every_value_and_no_other(new_game):
    wizard = start_small(new_game, {**SQUARE, "tables": TABLES, "tally": """return function()
        local seen, names = {}, {}
        for _ = 1, 2000 do
          local value = pick "mixed"
          seen[type(value) == "table" and "box" .. value[1] or tostring(value)] = true
        end
        for name in pairs(seen) do table.insert(names, name) end
        return table.concat(names, " ")
      end"""}).restart(script_instructions=10**8).admin()
    wizard.expect('eval require "tally" ()', '"-1 0 1 box7 cup false nil"')
    wizard.expect("odds mixed", "cup 50% 1/2", "-1 to 1, evenly", "1/12", "box", absent=["a cup"])
    wizard.expect('eval pick "cups"', "'cups' is a table of things")
    wizard.expect('eval pick "none"', "no loot table 'none'")
    for call in ('roll(me, "mixed")', 'seeded_roll("mixed", "a", "b")'):
        wizard.expect(f"eval {call}", "'mixed' is a table of values")


def test_the_offline_odds_are_exact(new_game):
    build(new_game, {"tables": TABLES})
    odds = json.loads(tombola("odds", new_game.areas / "tables.lua", "--json").stdout)
    assert {each["id"]: each["shown"] for each in odds["mixed"]["entries"]} == {
        "cup": "1/2", "no": "1/12", "-1 to 1, evenly": "1/12", "box": "1/12", "nothing": "1/4"}


@pytest.mark.parametrize("text, wanted", [
    ('loot_table "t" { "cup", { value = 1 } }', "has both things and values"),
    ('loot_table "t" { { table = "cups" }, { table = "inner" } }', "has both things and values"),
    ('loot_table "t" { { "cup", value = 1 } }', "exactly one of"),
    ('loot_table "t" { { "cup", label = "x" } }', "only an entry with a value"),
    ('loot_table "t" { { value = 1, qty = 2 } }', "only an entry with an id"),
    ('loot_table "t" { { value = {} } }', "needs a 'label'"),
    ('loot_table "t" { { value = type, label = "x" } }', "plain value"),
    ('loot_table "t" { { value = 2, to = 1 } }', "'to' the greater"),
    ('loot_table "t" { { value = 1 }, title = 1 }', "'title' must be a string"),
    ('loot_table "t" { { value = 1, rare = true }, pity = { certain = 2 } }', "cannot have pity"),
    ('thing { short = "a bun", bonus = "inner" }', "'inner' is a table of values"),
    ('thing { keys = { t = { type = "string", refers_to = "value table", default = "cups" } } }',
     "'cups' is a table of things"),
    ('gachapon { short = "a machine", gachItem = "cup", items = { { value = 1 } } }',
     "each entry needs an id"),
])
def test_mistakes_are_named(new_game, text, wanted):
    build(new_game, {**SQUARE, "tables": TABLES, "bad": "\n" + text})
    problems = tombola("check", "--areas", new_game.areas).stderr
    assert problems.startswith("bad.lua:2: ") and wanted in problems


def test_the_stock_prizes_odds_can_be_asked_for(new_game):
    wizard = new_game.start().admin()
    wizard.set_width(120)
    wanted = ("a weapon 50% 1/2", "keen 50% 1/2", "15 to 30, evenly", "thorns 2 to 5, evenly 50%")
    wizard.expect("odds legendary", *wanted)
    wizard.expect("odds weekly gear", "a homing axe, damage 10 25%", absent=["Legendary"])
    wizard.do("grant me prize legendary")
    wizard.expect("odds gear", *wanted)
    wizard.do("east")
    assert "Basic gear: what it is" in flat(wizard.do("odds"))


def test_the_stock_areas_leave_only_wording_and_a_secret_to_plain_chance():
    areas = ROOT / "areas"
    found = {(str(path.relative_to(areas)), call) for path in areas.glob("[!.]*/**/*.lua")
             for call in re.findall(r"\b(?:random|choose) ?[({][^)]*", path.read_text())}
    assert found == {
        ("forest/burner.lua", "choose(gossip"), ("village/dip/toy.lua", "choose(toys"),
        ("prizes/potion.lua", "choose(flavours"), ("warren/bank.lua", "random(0, n - 1"),
        *(("prizes/legendary.lua", f"choose({each}")
          for each in ("firsts", "lasts", "stories", "is_weapon and weapons or armours"))}


def test_tables_do_not_hide_a_raffle_whose_name_they_start_with(ann):
    ann.do("pager off")
    ann.do("east")
    ann.expect("odds weekly", "weekly, round 1", "Weekly gear", absent=["daily"])
    ann.expect("odds legendary", "Legendary gear", absent=["round 1", "no raffle"])
    ann.expect("odds nonsense", "no raffle called")
