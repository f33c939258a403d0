"""Bad-luck protection as players meet it, and the seeded streams that scripts use."""

import hashlib
import hmac
import re
from itertools import count

import pytest
from harness import flat
from small_world import carried, start_small

SEED = bytes(range(32))
WORLD = {
    "village/square": """room { short = "The square", actions = {
        spin = function(self, player, text) roll(player, text) end,
        botch = function(self, player, text) roll(player, text) refuse("It slips.") end,
        dice = function(self, player, text)
          local below, numbers = seeded(self.seed or "%s", "test"), {}
          for i = 1, 10 do numbers[i] = below(math.tointeger(tonumber(text))) end
          tell(player, "Dice: " .. table.concat(numbers, " ") .. ".")
        end,
        sow = function(self, player, text) self.seed = text end,
        dig = function(self, player, text)
          local find = seeded_roll("cache", "%s", text)
          tell(player, "Dug: " .. (find and find.id .. " " .. find.qty or "nothing") .. ".")
        end } }""" % (SEED.hex(), SEED.hex()),
    "t/pin": 'thing { short = "a pin" }',
    "t/crown": 'thing { short = "a crown" }',
    "t/orb": 'thing { short = "an orb" }',
    "t/coin": 'thing { short = "a coin", currency = "gold", amount = 1 }',
    # A rare entry's own chance here is one in 10^18, so only the counter brings it.
    "t/tables": """
        for _, name in ipairs { "left", "right" } do
          loot_table(name, { { "t/coin", weight = 1e9 }, { "t/crown", weight = 1e-9, rare = true },
                             pity = { certain = 4 } })
        end
        loot_table "steep" { { "t/coin", weight = 1e9 }, { "t/crown", weight = 1e-9, rare = true },
                             pity = { after = 2, step = 1 } }
        loot_table "pair" { { "t/coin", weight = 2 }, { "t/crown", rare = true },
                            { "t/orb", rare = true }, pity = { step = 0.125 } }
        loot_table "boss" { { "t/crown", weight = 6, rare = true }, { "t/pin", weight = 994 },
                            pity = { after = 73, step = 0.06, certain = 90 } }
        loot_table "regalia" { "t/crown", { "t/orb", weight = 0.5 } }
        loot_table "cache" { { "t/pin", weight = 2, qty = { minimum = 3, maximum = 9 } },
                             { table = "regalia", weight = 1.5 }, { nothing = true } }""",
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def misses(client, table):
    said = re.search(r"You have had (\w+) miss", flat(client.do(f"odds {table}")))[1]
    return int(said) if said.isdigit() else ["no", "one", "two", "three"].index(said)


def spin(client, table, times=1):
    for _ in range(times):
        client.do(f"spin {table}")


def test_misses_are_counted_for_each_player_and_table(ann, bob):
    spin(ann, "left", 3)
    spin(ann, "right", 2)
    spin(bob, "left")
    assert [misses(who, table) for who in (ann, bob) for table in ("left", "right")] == [3, 2, 1, 0]
    ann.expect("odds left", "next chance is 1/1 (100%)")
    assert carried(ann) == []
    spin(ann, "left")
    assert carried(ann) == ["a crown"]
    assert [misses(ann, "left"), misses(ann, "right"), misses(bob, "left")] == [0, 2, 1]


def test_the_step_begins_after_its_roll(ann):
    spin(ann, "steep", 2)
    assert carried(ann) == []
    spin(ann, "steep")
    assert carried(ann) == ["a crown"]


def test_any_rare_result_resets_the_count_and_each_miss_raises_the_chance(ann):
    expected, purse = 0, ann.score()["gold"]
    for _ in range(60):
        ann.expect("odds pair", f"next chance is {['5/8', '3/4', '7/8', '1/1'][expected]} ")
        spin(ann, "pair")
        before, purse = purse, ann.score()["gold"]
        expected = expected + 1 if purse > before else 0
        assert misses(ann, "pair") == expected


def test_the_count_and_the_reward_survive_a_kill_together(game, ann):
    purse = ann.score()["gold"]
    spin(ann, "left", 3)
    ann = game.crash().login("ann")
    assert (misses(ann, "left"), ann.score()["gold"], carried(ann)) == (3, purse + 3, [])
    spin(ann, "left")
    ann = game.crash().login("ann")
    assert (misses(ann, "left"), ann.score()["gold"], carried(ann)) == (0, purse + 3, ["a crown"])


def test_a_kill_in_the_midst_of_rolls_keeps_them_in_step(game, ann):
    purse = ann.score()["gold"]
    ann.write(b"spin left\r\n" * 39)
    ann.reply()
    ann = game.crash().login("ann")
    listed = re.search(r"(\w+) crown", " ".join(carried(ann)))
    words = "no a two three four five six seven eight nine".split()
    crowns = 0 if not listed else int(listed[1]) if listed[1].isdigit() else words.index(listed[1])
    assert 0 < ann.score()["gold"] - purse == 3 * crowns + misses(ann, "left")


def test_a_roll_that_is_undone_is_not_counted(ann):
    purse = ann.score()["gold"]
    ann.expect("botch left", "It slips.")
    assert (misses(ann, "left"), ann.score()["gold"]) == (0, purse)


@pytest.mark.parametrize("width", [80, 40])
def test_odds_shows_the_figures_and_a_chart(ann, width):
    ann.set_width(width)
    text = ann.expect("odds boss", "0.6%", "3/500", "1.61%", "62.2973 rolls", "by roll 76",
                      "90% by 80", "99% by 83", "everybody by 90", "next chance is 3/500 (0.6%)")
    assert max(map(len, text.splitlines())) <= width
    bars = dict(re.findall(r"^ +(\d+-\d+) +([#.]+)$", text, re.M))
    assert list(bars) == [f"{first}-{first + 8}" for first in range(1, 90, 9)]
    assert max(bars, key=lambda rolls: len(bars[rolls])) == "73-81"


def stream(seed, label):
    blocks = (hmac.digest(seed, f"{label}:{i}".encode(), "sha256") for i in count())
    numbers = (int.from_bytes(block[:16], "big") for block in blocks)
    return lambda n: next(x % n for x in numbers if x < 2**128 - 2**128 % n)


def test_seeded_gives_the_published_numbers(ann):
    for _ in range(2):
        ann.expect("dice 6", "Dice: 0 2 2 3 3 4 4 4 4 2.")
    ann.expect(f"dice {10**18}", "Dice: 859135091979861790 507220721793883822 ")


def test_any_other_seed_stands_for_its_hash(ann):
    below = stream(hashlib.sha256(b"day 7").digest(), "test")
    ann.do("sow day 7")
    ann.expect("dice 1000", f"Dice: {' '.join(str(below(1000)) for _ in range(10))}.")


def test_a_bound_of_zero_is_an_error(game, ann):
    ann.expect("dice 0", absent=["Dice:"])
    assert "must be at least 1" in game.log()


def dug(label):
    """The table "cache", rolled as the format of streams lays down, with weights in billionths."""
    below = stream(SEED, label)
    number = below(4_500_000_000)
    if number < 2_000_000_000:
        return f"t/pin {3 + below(7)}"
    if number < 3_500_000_000:
        return "t/crown 1" if below(1_500_000_000) < 1_000_000_000 else "t/orb 1"
    return "nothing"


def test_seeded_roll_follows_the_format_and_gives_the_player_nothing(ann):
    labels = [f"chest{n}" for n in range(40)]
    assert {dug(label).split()[0] for label in labels} == {"t/pin", "t/crown", "t/orb", "nothing"}
    for label in labels:
        ann.expect(f"dig {label}", f"Dug: {dug(label)}.")
    assert carried(ann) == []
