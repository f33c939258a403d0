"""Appraisers. The seed is the server's secret, so each test asserts what holds for any seed."""

import re

import pytest
from harness import flat
from play import MOST, gold
from small_world import start_small


def office(*appraisers):
    contents = ", ".join(f'"t/{name}"' for name in appraisers)
    return (f'room {{ short = "An office", contents = {{ {contents} }},'
            ' exits = { back = "village/square" } }')


def appraiser(name, skill):
    return (f'thing {{ inherit = "trade/appraiser", short = "a {name}", skill = {skill},'
            ' fixed = true, lines = { appraise = "A lens comes out." } }')


WORLD = {
    "village/square": """room { inherit = "trade/shop", short = "The store", buys = true,
        exits = { novice = "t/low", clerk = "t/mid", master = "t/high", hall = "t/hall" },
        actions = { dig = function(self, player, worth)
          clone_object("t/fossil", player).worth = math.tointeger(tonumber(worth))
        end, make = function(self, player, name) clone_object("t/" .. name, player) end } }""",
    "t/low": office("novice"), "t/mid": office("clerk"), "t/high": office("master"),
    "t/hall": office("novice", "master", "clerk"),
    "t/novice": appraiser("novice", 0), "t/clerk": appraiser("clerk", 3),
    "t/master": appraiser("master", 10),
    "t/fossil": 'thing { short = "a fossil", curio = true }',
    "t/crown": 'thing { short = "a crown", worth = 1000, rarity = "legendary" }',
    "t/pebble": 'thing { short = "a pebble" }',
    "t/sack": 'thing { short = "a sack", capacity = 9 }',
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def quoted(client, thing="fossil"):
    found = re.search(r"between ([\d,]+) and ([\d,]+) gold", flat(client.do(f"appraise {thing}")))
    return tuple(int(figure.replace(",", "")) for figure in found.groups())


def ask(client, where, thing="fossil"):
    client.do(where)
    answer = quoted(client, thing)
    client.do("back")
    return answer


@pytest.mark.parametrize("worth", [2, 9, 250, 10**6, MOST])
def test_every_range_holds_the_price_and_lies_inside_a_worse_appraisers(ann, worth):
    ann.do(f"dig {worth}")
    (a, z), (b, y), (c, x) = (ask(ann, where) for where in ["novice", "clerk", "master"])
    assert 1 <= a <= b <= c <= worth // 2 <= x <= y <= z
    assert c < x


def test_a_range_narrows_with_skill_and_the_best_in_the_room_answers(ann):
    ann.do("dig 1000000")
    ranges = [ask(ann, where) for where in ["novice", "clerk", "master"]]
    novice, clerk, master = (high - low for low, high in ranges)
    assert novice > clerk > master
    ann.do("hall")
    ann.expect("appraise fossil", "A lens comes out.", "The master puts the fossil at between")
    assert quoted(ann) == ranges[2]


def test_the_worth_that_is_appraised_includes_the_rarity(ann):
    ann.do("make crown")
    low, high = ask(ann, "master", "crown")
    assert 1000 < low <= 15000 <= high


def test_the_middle_of_a_range_is_not_the_worth(ann):
    worth = 10**12
    for _ in range(5):
        ann.do(f"dig {worth}")
    ann.do("master")
    middles = {sum(quoted(ann, f"{n}.fossil")) // 2 for n in range(1, 6)}
    assert len(middles - {worth // 2}) > 1


def test_asking_again_never_helps_whoever_asks_and_across_restarts(game, ann, bob):
    ann.do("dig 1000000000")
    ann.do("make sack")
    ann.do("clerk")
    bob.do("clerk")
    first = quoted(ann)
    assert [quoted(ann) for _ in range(5)] == [first] * 5
    ann.do("give fossil to bob")
    assert quoted(bob) == first
    bob.do("drop fossil")
    ann = game.crash().login("ann")
    ann.do("clerk")
    ann.expect("get fossil", "You take")
    assert quoted(ann) == first
    ann.do("put fossil in sack")
    ann = game.restart().login("ann")
    ann.do("clerk")
    ann.expect("get fossil from sack", "You take")
    assert quoted(ann) == first
    ann = game.crash().login("ann")
    ann.do("clerk")
    assert quoted(ann) == first


def test_the_seed_is_hidden_even_from_a_wizard(game, wizard):
    shown = wizard.expect("stat daemons/appraisal", "daemons/appraisal")
    game.stop()
    seed = game.dump("daemons/appraisal.o")["seed"]
    assert len(seed) == 64 and seed[:16] not in shown


def test_a_shop_names_a_curios_price_only_by_paying_it(ann):
    ann.do("dig 246")
    ann.expect("value fossil", "names no price for a curio", absent=["123"])
    ann.expect("look fossil", absent=["246", "123"])
    ann.expect("sell fossil", "for 123 gold")
    assert gold(ann) == 173


def test_what_cannot_be_appraised_is_refused(ann):
    ann.do("make pebble")
    ann.expect("appraise pebble", "with an appraiser")
    ann.do("clerk")
    ann.expect("appraise pebble", "The clerk can put no price on the pebble.")
    ann.expect("appraise moon", "'moon'", absent=["between"])
    ann.expect("appraise", "Type it like this")
