"""Every Lua example in the builder's manual, taken from its pages and played in the stock world."""

import json
import re
from fractions import Fraction

import pytest
from harness import ROOT, flat, tombola
from small_world import carried, wait, wait_for


def examples_in(page):
    return re.findall(r"^```lua\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)


EXAMPLES = {
    **{re.match(r"-- (\S+)\.lua\n", text)[1]: text
       for text in examples_in("loot.md") + examples_in("libraries.md")},
    **dict(zip(["manual/well", "manual/shop", "manual/lantern", "manual/quest"],
               [text for text in examples_in("building.md") if re.match(r'\w+ ["{]', text)],
               strict=True)),
}
PROPS = {
    "props/yard": """room { short = "The yard", wild = true, unlinked = true, actions = {
        spin = function(self, player, text) roll(player, text) end,
        solve = function(self, player)
          quest_solve(player, "clapper", quest_step(player, "clapper"))
        end } }""",
    "props/rat": 'monster { short = "a rat", max_hp = 1, damage = 1, loot = "props-key" }',
    "props/tables": 'loot_table "props-key" { "manual/key" }',
}
PLAYED = set()


def plays(*names):
    PLAYED.update(name if "/" in name else f"manual/{name}" for name in names)
    return lambda test: test


@pytest.fixture
def game(new_game):
    for name, text in {**EXAMPLES, **PROPS}.items():
        new_game.write_area(name, text)
    new_game.skip(0)
    return new_game.start()


@pytest.fixture
def wizard(game):
    merlin = game.admin()
    merlin.expect("goto props/yard", "The yard")
    return merlin


def clone(wizard, *names):
    for name in names:
        wizard.expect(f"clone {name}", "You clone")


def test_every_example_loads_and_is_played(game):
    assert PLAYED == set(EXAMPLES)
    done = tombola("check", "--areas", game.areas)
    assert [line for line in done.stderr.splitlines()
            if ".lua:" in line and "unreachable" not in line] == []


@plays("tables")
def test_tables(game, wizard):
    boss = json.loads(tombola("odds", game.areas / "manual/tables.lua", "--json").stdout)
    boss = boss["manual-boss"]
    assert round(Fraction(boss["mean_rolls"]), 4) == Fraction("62.2973")
    assert [boss[key] for key in ("median", "p90", "p99", "worst")] == [76, 80, 83, 90]
    for _ in range(90):
        wizard.do("spin manual-boss")
        if carried(wizard):
            break
    assert carried(wizard)
    wizard.expect("odds manual-boss", "62.2973", "next chance is 3/500")


@plays("wheel")
def test_values(wizard):
    clone(wizard, "manual/wheel")
    wizard.expect("odds wheel", "The wheel pays, in gold the jackpot, 100 5% 1/20",
                  "1 to 4, evenly 45%")
    before = wizard.score()["gold"]
    won = int(re.search(r"pays (\d+) gold", wizard.do("whirl"))[1])
    assert won in (0, 1, 2, 3, 4, 100) and wizard.score()["gold"] == before + won


@plays("ferry/words", "ferry/landing", "ferry/north")
def test_base(wizard):
    wizard.expect("cross", "only at a landing")
    wizard.expect("config fare 101", "from 0 to 100")
    wizard.do("config fare 7")
    wizard.expect("goto ferry/north", "the fare is 7 gold")
    wizard.expect("cross", "The boatman takes 7 gold", "Square")


@plays("machine")
def test_machine(wizard):
    clone(wizard, "manual/machine", "gachapon/token")
    wizard.expect("odds", "manual machine", "a plain potion", "a torch", "a sack")
    wizard.expect("pull", "must be level 2")
    wizard.expect("grant merlin 1000 exp", "level")
    wizard.expect("pull", "Out comes")


@plays("oracle")
def test_oracle(wizard):
    clone(wizard, "manual/oracle")
    assert re.search(r"Rain in \d+ hours, and loot/(gem|coin) underfoot", wizard.do("consult"))


@plays("sword")
def test_rarity(wizard):
    clone(wizard, "manual/sword")
    wizard.expect("look sword", "rare", "13")


@plays("set")
def test_set(wizard):
    clone(wizard, "village/cloak")
    wizard.expect("sets", "Walking Out", "sabre")
    clone(wizard, "village/sabre")
    wizard.do("wear cloak")
    one = wizard.expect("sets", "Walking Out")
    wizard.do("wield sabre")
    assert wizard.expect("sets", "Walking Out") != one


def kill_rat(game, wizard, wanted):
    clone(wizard, "props/rat")
    seen = flat(wizard.do("kill rat"))
    return seen if wanted in seen else wait_for(game, wizard, wanted)


@plays("dart", "blowpipe")
def test_ammunition(game, wizard):
    clone(wizard, "manual/blowpipe")
    kill_rat(game, wizard, "dart")
    assert "dart" in " ".join(carried(wizard))


@plays("key")
def test_quest_item(game, wizard):
    wizard.do("pickup leave name key")
    wizard.expect("pickup", "leave name key")
    kill_rat(game, wizard, "tin key")
    assert "tin key" in " ".join(carried(wizard))


@plays("appraiser", "fossil")
def test_appraiser(wizard):
    clone(wizard, "manual/appraiser", "manual/fossil")
    answer = wizard.expect("appraise fossil", "valuer puts the fossil at between")
    wizard.expect("appraise fossil", flat(answer))


@plays("pouch")
def test_bag(wizard):
    clone(wizard, "manual/pouch", "village/torch")
    wizard.expect("put torch in pouch", "You put")
    wizard.expect("put pouch in pouch", "itself")


@plays("vein")
def test_harvest(game, wizard):
    clone(wizard, "manual/vein")
    wizard.expect("harvest", "You gather")
    wizard.expect("harvest", "nothing more for you")
    wait(game, wizard, 601)
    wizard.expect("harvest", "You gather")
    wizard.expect("odds", "in mining")


@plays("well")
def test_well(wizard):
    wizard.do("grant merlin 1 gold")
    before = wizard.score()["gold"]
    wizard.expect("goto manual/well", "The old well")
    wizard.expect("look moss", "It is doing well.")
    wizard.expect("wish", "You toss a coin into the well.")
    assert wizard.score()["gold"] == before - 1


@plays("shop")
def test_shop(wizard):
    wizard.do("grant merlin 10 gold")
    wizard.do("grant merlin 2 gems")
    wizard.expect("goto manual/shop", "The chandler's")
    wizard.expect("list", "2 gems")
    wizard.expect("buy torch", "She wraps it.")
    wizard.expect("sell torch", "She sniffs, and pays.")


@plays("lantern")
def test_prize(game, wizard):
    wizard.do("grant merlin prize lantern")
    assert "borrowed lantern" in " ".join(carried(wizard))
    wait(game, wizard, 3601)
    assert carried(wizard) == []


@plays("quest")
def test_quest(wizard):
    before = wizard.score()["gold"]
    wizard.expect("solve", "Find the clapper.")
    wizard.expect("solve", "Quest complete: The silent bell!")
    assert wizard.score()["gold"] == before + 40
