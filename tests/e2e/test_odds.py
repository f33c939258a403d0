"""`tombola odds` against independent sums, and bad tables, offline and in a running game."""

import json
import re
import sys
from fractions import Fraction
from itertools import count

import pytest
from harness import flat, tombola
from small_world import build, start_small

sys.set_int_max_str_digits(0)


@pytest.fixture
def odds(tmp_path):
    def run(text, *flags):
        (tmp_path / "some.lua").write_text(text)
        done = tombola("odds", tmp_path / "some.lua", *flags)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout) if flags else done.stdout
    return run


def chances(table, kind="shown"):
    found = {entry["id"]: Fraction(entry[kind]) for entry in table["entries"]}
    assert len(found) == len(table["entries"]) and sum(found.values()) == 1
    return found


def counter(base, after=0, step="0", certain=None):
    """The mean, the three percentiles and the worst case, from the chance of each wait."""
    mean, waiting, marks = 0, Fraction(1), {}
    for n in count(1):
        chance = 1 if n == certain else min(1, Fraction(base) + Fraction(step) * max(0, n - after))
        mean += n * waiting * chance
        waiting *= 1 - chance
        for name, one_in in (("median", 2), ("p90", 10), ("p99", 100)):
            if waiting * one_in <= 1:
                marks.setdefault(name, n)
        if not waiting:
            return mean, {**marks, "worst": n}


@pytest.mark.parametrize("base, pity, texts", [
    ("0.006", {"after": 73, "step": "0.06", "certain": 90},
     ["mean 62.2973, median 76, 90% 80, 99% 83, worst 90", "crown 0.6000% 3/500 1.6052%"]),
    ("0.006", {"certain": 90}, ["mean 69.6998", "worst 90"]),
    ("0.084744", {"after": 1, "step": "0.084744"}, ["25.000", "worst 12"]),
    ("0.5", {"certain": 2}, ["mean 1.5000, median 1, 90% 2"]),
    ("0.25", {"certain": 1}, ["mean 1.0000", "dust 75.0000% 3/4 0.0000%"]),
    ("0.001", {"certain": 1000}, ["worst 1000"]),
    ("0.001", {"after": 1, "step": "0.001"}, ["worst 1000"]),
])
def test_counters_have_their_known_values(odds, base, pity, texts):
    terms = ", ".join(f"{key} = {value}" for key, value in pity.items())
    text = f"""loot_table "t" {{ {{ "crown", weight = {base}, rare = true }},
        {{ "dust", weight = 1 - {base} }}, pity = {{ {terms} }} }}"""
    table = odds(text, "--json")["t"]
    mean, marks = counter(base, **pity)
    assert Fraction(table["mean_rolls"]) == mean
    assert {name: table[name] for name in marks} == marks
    assert chances(table)["crown"] == Fraction(base)
    assert chances(table, "real")["crown"] == 1 / mean
    shown = flat(odds(text))
    for each in texts:
        assert each in shown


def test_rare_entries_and_the_rest_keep_their_proportions(odds):
    table = odds("""loot_table "gems" { "ruby", { "dust", weight = 3 } }
        loot_table "t" { { "crown", rare = true }, { table = "gems", weight = 2, rare = true },
          { "dust", weight = 7 }, { nothing = true, weight = 20 }, pity = { step = 0.05 } }""",
                 "--json")["t"]
    rare = 1 / counter("1/10", step="0.05")[0]
    assert chances(table, "real") == {
        "crown": rare / 3, "ruby": rare / 6, "dust": rare / 2 + (1 - rare) * 7 / 27,
        "nothing": (1 - rare) * 20 / 27}


def test_nested_tables_are_opened_out_and_repeats_added_up(odds):
    tables = odds("""loot_table "outer" { "a", { id = "a", weight = 2 }, 7, { "never", weight = 0 },
          { table = "inner", weight = 4 }, { nothing = true, weight = 2 } }
        loot_table "inner" { "a", { 7, weight = 0.5 }, { nothing = true, weight = 0.5 } }""",
                  "--json")
    assert tables["outer"] == {"entries": [
        {"id": "a", "shown": "1/2", "real": "1/2"}, {"id": 7, "shown": "1/5", "real": "1/5"},
        {"id": "nothing", "shown": "3/10", "real": "3/10"}]}
    assert chances(tables["inner"])[7] == Fraction(1, 4)


def test_weights_keep_nine_places(odds):
    table = odds("""loot_table "t" { { "a", weight = 0.000000001 }, { "b", weight = 0.1 + 0.2 },
        { "c", weight = 1e9 }, { "d", weight = 1 / 3 } }""", "--json")["t"]
    units = {"a": 1, "b": 300000000, "c": 10**18, "d": 333333333}
    assert chances(table) == {k: Fraction(v, sum(units.values())) for k, v in units.items()}


@pytest.mark.parametrize("pity", ["", "list.pity = { certain = 10 }"])
def test_ten_thousand_entries(odds, pity):
    entries = "".join(f"{{ {n}, weight = {n / 8}, rare = {str(n == 1).lower()} }},\n"
                      for n in range(1, 10001))
    table = odds(f'local list = {{ {entries} }} {pity} loot_table("t", list)', "--json")["t"]
    assert chances(table) == {n: Fraction(n, 50005000) for n in range(1, 10001)}
    base = Fraction(1, 50005000)
    assert chances(table, "real")[1] == (1 / counter(base, certain=10)[0] if pity else base)


def test_an_unnamed_machine_takes_the_name_of_its_file(odds):
    tables = odds("""gachapon_globals { 2000004, { 2290096, weight = mastery_book_20 } }
        gachapon { name = "toys", items = { { id = 1302026, weight = 2 } },
                   globalItemWeightModifier = .5 }
        gachapon { items = { 2000004 } }""", "--json")
    assert chances(tables["toys"]) == {
        1302026: Fraction(80, 101), 2000004: Fraction(20, 101), 2290096: Fraction(1, 101)}
    assert chances(tables["some"]) == {2000004: Fraction(40, 41), 2290096: Fraction(1, 41)}


def test_a_file_without_tables_fails(tmp_path):
    (tmp_path / "none.lua").write_text("local nothing")
    for name, reason in (("none.lua", "no loot table"), ("absent.lua", "cannot read")):
        done = tombola("odds", tmp_path / name)
        assert (done.returncode, done.stdout) == (1, "") and reason in done.stderr


def entry(text):
    return f'loot_table "NAME" {{\n  "t/pin",\n  {text}, -- here\n  "t/pin",\n}}'


def machine(text):
    return f'gachapon {{\n  items = {{ "t/pin" }},\n  {text}, -- here\n}}'


def modifier(body):
    return machine(f"globalItemWeightModifier = function(item) {body} end")


def pity(text):
    return f'loot_table "NAME" {{ "t/pin", {{ "t/gem", rare = true }},\n  pity = {text} -- here\n}}'


BAD = {
    "negative": (entry('{ "t/gem", weight = -1 }'), "negative"),
    "repeat": (entry('{ "t/pin", weight = -1 }'), "negative"),
    "nan": (entry('{ "t/gem", weight = 0 / 0 }'), "not a number"),
    "word": (entry('{ "t/gem", weight = "2" }'), "not a number"),
    "infinite": (entry('{ "t/gem", weight = math.huge }'), "infinite"),
    "huge": (entry('{ "t/gem", weight = math.maxinteger }'), "too large"),
    "tiny": (entry('{ "t/gem", weight = 1e-10 }'), "too small to keep"),
    "misspelt": (entry('{ "t/gem", wieght = 2 }'), "did you mean 'weight'"),
    "backwards": (entry('{ "t/gem", qty = { minimum = 3, maximum = 2 } }'), "above its maximum"),
    "none": (entry('{ "t/gem", qty = 0 }'), "from 1 to 10000"),
    "keyless": (entry('{ "t/gem", qty = { 2, maximum = 5 } }'), "has no key"),
    "two-ids": (entry('{ "t/gem", id = "t/pin" }'), "exactly one of"),
    "rare": (entry('{ "t/gem", rare = "yes" }'), "true or false"),
    "no-table": (entry('{ table = "absent" }'), "no loot table 'absent'"),
    "itself": (entry('{ table = "NAME" }').replace('"NAME" {', "[[NAME]] {"), "include each other"),
    "ring": ('loot_table "one" { { table = "two" } }\nloot_table "two" {\n'
             '  { table = "one" }, -- here\n}', "include each other"),
    "nested-pity": ('loot_table "in" { { "t/pin", rare = true }, pity = { certain = 2 } }\n'
                    + entry('{ table = "in" }'), "cannot be nested"),
    "empty": ('loot_table "NAME" { -- here\n}', "is empty"),
    "zero": ('loot_table "NAME" { -- here\n  { "t/pin", weight = 0 },\n}', "is empty"),
    "endless": (pity("{ step = 0.00001 }"), "within 10000 rolls"),
    "late": (pity("{ certain = 10001 }"), "within 10000 rolls"),
    "falling": (pity("{ step = -0.1 }"), "negative"),
    "bare-pity": (pity("{ 5, certain = 9 }"), "has no key"),
    "bad-global": ('gachapon_globals {\n  { "t/gem", weight = -1 }, -- here\n}', "negative"),
    "idle": ("gachapon { -- here\n  globalItemWeightModifier = 0,\n}", "is empty"),
    "blank": ("gachapon {\n  items = { { nothing = true } }, -- here\n}", "always gives"),
    "name": (machine("name = 5"), "must be a string"),
    "twice": ('gachapon { items = { "t/pin" } }\ngachapon { items = { "t/pin" } } -- here',
              "declared twice"),
    "minus": (machine("globalItemWeightModifier = -1"), "negative"),
    "shrinks": (machine("globalItemWeightModifier = 1e-9"), "too small to keep"),
    "fails": (modifier('error("jammed")'), "jammed"),
    "plays": (modifier('find_object("village/square")'), "not while the file loads"),
    "loops": (modifier("while true do end"), "past its budget"),
    "recurses": (modifier("local function f() return f() + 1 end f()"), "failed"),
    "answers": (modifier("return true"), "item_keep or item_discard"),
    "spoils": (modifier("item.weight = 0 / 0"), "not a number"),
}
UNKNOWN = {
    "path": (entry('"t/absent"'), "unknown id"),
    "number": (entry("{ id = 404 }"), "unknown id 404"),
    "token": (machine('gachItem = "t/absent"'), "unknown id"),
    "past-stack": (entry('{ "t/gem", qty = { minimum = 9 } }'), "above its maximum"),
}
GLOBALS = 'gachapon_globals { { "t/gem", weight = 0.05 } }'
WORLD = {
    "village/square": 'room { short = "The square", contents = { "t/good" } }',
    "gachapon/token": 'thing { short = "a token" }',
    "t/pin": 'thing { short = "a pin" }',
    "t/gem": 'thing { short = "a gem", stack = 5 }',
    "t/good": 'gachapon { items = { { "t/pin", weight = 0.95 } } } ' + GLOBALS,
}


def assert_reported(report, name, text, reason):
    line = text[:text.index("-- here")].count("\n") + 1
    assert re.search(rf"/{name}\.lua:{line}: .*{re.escape(reason)}", report), f"{name}:\n{report}"


@pytest.mark.parametrize("name", BAD)
def test_bad_input_is_refused_offline(tmp_path, name):
    text, reason = BAD[name]
    (tmp_path / f"{name}.lua").write_text(f"{text}\n{GLOBALS}")
    done = tombola("odds", tmp_path / f"{name}.lua")
    assert (done.returncode, done.stdout) == (1, "")
    assert_reported(done.stderr, name, text, reason)


def test_bad_input_is_refused_and_the_game_goes_on(new_game):
    cases = {**BAD, **UNKNOWN}
    files = {f"bad/{name}": text.replace("NAME", name) + f'\nloot_table "by-{name}" {{ "t/pin" }}'
             for name, (text, _) in cases.items()}
    wizard = start_small(new_game, {**WORLD, **files}).admin()
    for name, (text, reason) in cases.items():
        assert_reported(new_game.log(), name, text, reason)
        wizard.expect(f"odds by-{name}", "no game of chance")
        wizard.expect(f"clone bad/{name}", "no blueprint")
    wizard.expect("odds", "a pin 95%", "a gem 5%")
    wizard.expect("clone gachapon/token", "You clone")
    wizard.expect("pull", "Out comes")


@pytest.mark.parametrize("fault", ['loot_table "bad" {}', 'gachapon_globals { "t/absent" }',
                                   'gachapon { name = "bad", items = { 404 } }'])
def test_a_file_falls_whole_and_takes_what_nests_it(new_game, fault):
    files = {**WORLD,
             "a/first": 'loot_table "first" { { table = "kept" } } loot_table "aside" { "t/pin" }',
             "m/mixed": f"""loot_table "kept" {{ "t/pin" }} gachapon_globals {{ "t/gem" }}
                 gachapon {{ items = {{ "t/pin" }} }} help "mixing" "Stir it."
                 item_set "Pins" {{ pieces = {{ "t/pin" }}, bonuses = {{ {{ armour = 1 }} }} }}
                 {fault}""",
             "z/last": 'loot_table "last" { { table = "aside" } }',
             "z/sound": 'loot_table "sound" { "t/pin" }'}
    build(new_game, files)
    done = tombola("check", "--areas", new_game.areas)
    assert done.returncode == 1
    assert re.findall(r"\w/\w+\.lua:\d+", done.stderr) == [
        "m/mixed.lua:4", "a/first.lua:1", "z/last.lua:1"]
    wizard = start_small(new_game, files).admin()
    for table in ("kept", "first", "aside", "last"):
        wizard.expect(f"odds {table}", "no game of chance")
    wizard.expect("odds sound", "a pin 100%")
    wizard.expect("odds", "a pin 95%", "a gem 5%")
    wizard.expect("clone m/mixed", "no blueprint")
    wizard.expect("help mixing", absent=["Stir it"])
    wizard.expect("clone t/pin", "You clone")
    wizard.expect("sets", "There is no command 'sets'")
