"""Many things at once: told in a line, booked in an entry, and bounded."""

import re

import pytest
from harness import flat
from mischief import make
from play import gold
from small_world import carried, start_small

WORLD = {
    "village/square": 'room { short = "The square", inherit = "trade/shop", buys = true }',
    "t/pellet": 'thing { short = "a pellet", worth = 2 }',
    "t/brick": 'thing { short = "a brick", weight = 30 }',
    "t/sack": 'thing { short = "a sack", capacity = 10 }',
    "t/burr": """thing { short = "a burr",
        can_drop = function(self) return self.sticks and "It sticks." end }""",
    "t/bean": 'prize "bean" { short = "a bean" }',
    "t/box": """thing { short = "a box", actions = { dip = function(_, player) roll(player, "dip")
        end } } loot_table "dip" { { "t/pellet", qty = { minimum = 1, maximum = 5 } } }""",
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def entries(wizard, name, text):
    rows = re.findall(r"^  \d\d:\d\d:\d\d +(.*)", wizard.do(f"ledger {name} {text}"), re.M)
    return [re.sub(r"#\d+", "", flat(row)) for row in rows]


def test_a_pile_is_one_line_and_one_entry(game, wizard, ann, bob):
    make(wizard, "t/pellet", 800, "here")
    make(wizard, "t/brick", 5, "here")
    ann.do("")
    bob.do("")
    assert ann.do("get all").splitlines()[:2] == ["You take 800 pellets.", "You take 3 bricks."]
    assert bob.do("").strip().splitlines()[:-1] == ["Ann takes 800 pellets.", "Ann takes 3 bricks."]
    assert ann.do("get all").count("You cannot carry the brick") == 1
    ann.expect("give 100 pellets to bob", "You give 100 pellets to Bob.")
    ann.expect("drop 600 pellets", "You drop 600 pellets.")
    ann.expect("sell all pellets", "You sell 100 pellets for 100 gold.")
    assert entries(wizard, "ann", "pellet") == [
        "+800 t/pellet taken", "-100 t/pellet given by ann to bob", "-600 t/pellet dropped",
        "-100 t/pellet sold"]
    assert entries(wizard, "ann", "square") == ["+100 gold 150 village/square"]
    game.crash()
    assert carried(game.login("bob")) == ["100 pellets"]


def test_what_is_refused_is_not_counted_and_prizes_are_booked_one_by_one(game, wizard, ann):
    make(wizard, "t/burr", 5, 'find_player("ann")')
    wizard.do('eval present("burr 3", find_player("ann")).sticks = true')
    for _ in range(2):
        wizard.do("grant ann prize bean")
    ann.expect("drop all", "You drop 4 burrs. It sticks. You drop 2 beans.")
    assert entries(wizard, "ann", "dropped") == [
        "-4 t/burr dropped", "-1 t/bean dropped", "-1 t/bean dropped"]


def test_coins_on_the_floor_merge(game, wizard, ann, bob):
    for client in [ann, bob] * 20:
        client.expect("drop 1 gold", "You drop 1 gold.")
    wizard.expect("look", "You see 40 gold.")
    game.crash()
    ann = game.login("ann")
    ann.expect("get gold", "You take 40 gold.")
    assert gold(ann) == 70
    economy = game.admin().do("economy")
    assert "dropped" not in economy and "taken" not in economy


def test_a_player_carries_1000_things_bags_and_all(game, wizard, ann, bob):
    make(wizard, "t/pellet", 1200, "here")
    make(wizard, "t/sack", 1, 'find_player("ann")')
    make(wizard, "t/box", 1, 'find_player("ann")')
    ann.expect("get all", "You take 998 pellets.", "the limit is 1,000 things. Drop something",
               "the limit is 1,000 things at a time")
    ann.expect("put all pellets in sack", "You put 998 pellets in the sack.")
    bob.do("get pellet")
    bob.expect("give pellet to ann", "Ann cannot carry the pellet as well")
    ann.do("get 4 pellets from sack")
    ann.do("drop 4 pellets")
    ann.expect("dip", "You cannot carry everything that you might get")
    ann.expect("give sack to bob", "You give a sack to Bob.")
    assert "cannot" not in ann.do("dip")


def test_nothing_more_is_put_down_where_2000_things_lie(game, wizard, ann):
    make(wizard, "t/sack", 1, "here")
    make(wizard, "t/pellet", 1998, "here")
    make(wizard, "t/pellet", 2, 'find_player("ann")')
    ann.expect("put pellet in sack", "You put")
    for line in "drop pellet", "put pellet in sack":
        ann.expect(line, "the limit is 2,000 things")
    assert carried(ann) == ["a pellet"]
