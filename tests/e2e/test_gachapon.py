"""Gachapon machines, their global items, and mastery books."""

import json
import re
from fractions import Fraction

import pytest
from harness import flat, tombola
from small_world import carried, start_small

THINGS = {
    "village/square": 'room { short = "The square", contents = { "t/machine" } }',
    "gachapon/token": 'thing { short = "a token", weight = 1 }',
    "t/slug": 'thing { short = "a slug", id = 4001 }',
    "t/pin": 'thing { short = "a pin", id = 1302026 }',
    "t/gem": 'thing { short = "a gem", stack = 5 }',
    "t/coin": 'thing { short = "a coin", currency = "gold", amount = 1, stack = 4 }',
    "t/anvil": 'thing { short = "an anvil", weight = 10 }',
    "t/primer": 'thing { short = "a primer", mastery = 20 }',
    "t/tome": 'thing { short = "a tome", mastery = 30 }',
}
BOOKS = """gachapon_globals { "t/gem", { "t/primer", weight = mastery_book_20 },
                              { id = "t/tome", weight = mastery_book_30 } }"""


@pytest.fixture
def play(new_game):
    def start(keys, **files):
        more = {f"t/{name}": text for name, text in files.items()}
        world = {**THINGS, "t/machine": f"gachapon {{ {keys} }}", **more}
        wizard = start_small(new_game, world).admin()
        assert ".lua:" not in new_game.log()
        return wizard
    return start


@pytest.fixture
def weights(tmp_path):
    def of(text):
        """Each machine's chances, as multiples of its first entry's."""
        (tmp_path / "m.lua").write_text(text)
        done = tombola("odds", tmp_path / "m.lua", "--json")
        assert done.returncode == 0, done.stderr
        return {name: {each["id"]: Fraction(each["real"]) / Fraction(odds["entries"][0]["real"])
                       for each in odds["entries"]}
                for name, odds in json.loads(done.stdout).items()}
    return of


def clone(wizard, *names):
    for name in names:
        wizard.expect(f"clone {name}", "You clone")


def test_a_pull_takes_one_token_and_gives_one_entry(new_game, play):
    wizard = play('items = { "t/pin" }, lines = { pull = "It rattles." }')
    clone(wizard, "gachapon/token", "gachapon/token")
    wizard.expect("pull", "You feed a token", "It rattles.", "Out comes a pin.")
    assert sorted(carried(new_game.crash().admin())) == ["a pin", "a token"]


@pytest.mark.parametrize("token", ['"t/slug"', "4001"])
def test_a_machine_may_have_its_own_token(play, token):
    wizard = play(f"gachItem = {token}, items = {{ 1302026 }}")
    clone(wizard, "gachapon/token")
    wizard.expect("pull", "You need a slug")
    clone(wizard, "t/slug")
    wizard.expect("pull", "Out comes a pin.")
    assert sorted(carried(wizard)) == ["a pin", "a token"]


def test_every_form_of_entry_and_merge(play):
    wizard = play("""items = merge({ "t/pin", 1302026 }, {},
        { { 4001 }, { id = "t/anvil", qty = 2 } },
        { { "t/gem", weight = 2, qty = { minimum = 3 } },
          { "t/coin", weight = 4, qty = { maximum = 9 } } })""")
    wizard.expect("odds", "for a token", "a pin 20%", "a slug 10%", "an anvil (2) 10%",
                  "a gem (3 to 5) 20%", "1 to 9 gold 40%")


def test_a_quantity_runs_from_one_to_the_stack_by_default(play):
    wizard = play('items = { { "t/coin", qty = {} } }')
    wizard.expect("odds", "1 to 4 gold 100%")
    for _ in range(20):
        clone(wizard, "gachapon/token")
        before = wizard.score()["gold"]
        wizard.expect("pull", "Out comes")
        assert 1 <= wizard.score()["gold"] - before <= 4


def test_a_fixed_quantity_comes_whole(play):
    wizard = play('items = { { "t/pin", qty = 3 } }')
    clone(wizard, "gachapon/token")
    wizard.expect("pull", "Out comes")
    assert re.fullmatch(r"(3|three) pins", *carried(wizard))


def test_modifiers_work_on_copies_of_the_global_items(weights):
    found = weights(BOOKS + """
        gachapon { name = "picky", items = { "t/pin" }, globalItemWeightModifier = function(item)
          if item.id == "t/tome" then return item_discard end
          item.weight = item.weight * 4
          if item.id == "t/gem" then return item_keep end
        end }
        gachapon { name = "half", items = { "t/pin" }, globalItemWeightModifier = .5 }
        gachapon { name = "none", items = { "t/pin" }, globalItemWeightModifier = 0 }
        gachapon { name = "zero", items = { "t/pin" },
                   globalItemWeightModifier = function() return 0 end }
        gachapon { name = "plain", items = { "t/pin" } }
        assert(item_keep == nil and type(item_discard) == "number")""")
    plain = {"t/gem": Fraction(1), "t/primer": Fraction("0.05"), "t/tome": Fraction("0.025")}
    assert found == {
        "picky": {"t/pin": 1, "t/gem": 4, "t/primer": Fraction("0.2")},
        "half": {"t/pin": 1, **{name: weight / 2 for name, weight in plain.items()}},
        "none": {"t/pin": 1}, "zero": {"t/pin": 1}, "plain": {"t/pin": 1, **plain}}


def test_globals_from_any_file_reach_every_machine(play):
    wizard = play("", a='gachapon_globals { { "t/pin", weight = 3, qty = 2 } }',
                  z="gachapon_globals { 4001 }",
                  other="""gachapon { short = "a red machine" }
                      gachapon { name = "blue", short = "a blue machine",
                        globalItemWeightModifier = function(item) item.weight = 1 end }""")
    wizard.expect("odds", "a pin (2) 75%", "a slug 25%")
    clone(wizard, "t/other", "t/other/blue", "gachapon/token")
    wizard.expect("odds red", "a pin (2) 75%", absent=["50%"])
    wizard.expect("odds blue", "a pin (2) 50%", absent=["75%"])
    wizard.expect("pull blue", "blue machine", "Out comes")


def test_fifty_halves_beside_fifty_twos(weights):
    found = weights("""local items = {}
        for n = 1, 100 do items[n] = { n, weight = n <= 50 and 0.5 or 2 } end
        gachapon { items = items }""")["m"]
    assert sum(found[n] for n in range(1, 51)) / sum(found.values()) == Fraction(1, 5)


def test_refusals_cost_nothing_and_come_before_the_roll(play):
    """The anvil all but never comes by chance, so only a check before the roll can name it."""
    wizard = play("""level = 2, pity = { certain = 2 },
        items = { { "t/pin", weight = 1e9 }, { "t/anvil", weight = 1e-9, rare = true } }""")
    untouched = re.search(r"You have had \w+ miss", flat(wizard.do("odds")))[0]
    wizard.expect("pull", "You need a token", absent=["Out comes"])
    clone(wizard, "gachapon/token", "gachapon/token")
    wizard.expect("pull", "must be level 2", absent=["Out comes"])
    wizard.expect("grant merlin 1000 exp", "level")
    assert any("cannot carry" in wizard.do("clone t/anvil") for _ in range(100))
    before = carried(wizard)
    wizard.expect("pull", "cannot carry everything that you might get", absent=["You feed"])
    assert carried(wizard) == before and "tokens" in " ".join(before)
    wizard.expect("odds", untouched)
    wizard.expect("drop anvil", "You drop")
    wizard.expect("pull", "Out comes a pin.")
    wizard.expect("pull", "Out comes an anvil.")


def test_a_full_purse_refuses_before_the_roll(play):
    wizard = play('items = { { "t/pin", weight = 1e9 }, { "t/coin", weight = 1e-9 } }')
    clone(wizard, "gachapon/token")
    wizard.do(f"grant merlin {2**63 - 1 - wizard.score()['gold']} gold")
    assert wizard.score()["gold"] == 2**63 - 1
    wizard.expect("pull", absent=["Out comes"])
    assert carried(wizard) == ["a token"]


def test_books_raise_a_cap_to_20_and_then_to_30(new_game, play):
    wizard = play('items = { "t/primer" }')
    clone(wizard, "gachapon/token", "t/tome", "t/pin")
    wizard.expect("pull", "Out comes a primer.")
    wizard.expect("study pin for smite", "learn nothing")
    wizard.expect("study primer", "Say what for")
    wizard.expect("study tome for smite", "must first be 20")
    wizard.expect("study primer for smite", "cap in smite is now 20")
    clone(wizard, "t/primer")
    wizard.expect("study primer for smite", "20 already")
    wizard.expect("study tome for smite", "cap in smite is now 30")
    wizard = new_game.crash().admin()
    wizard.expect("skills", "smite level 1 of 30", "heal level 1 of 10")
    assert sorted(carried(wizard)) == ["a pin", "a primer"]
