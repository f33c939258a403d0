"""The ferry and the lift."""

import pytest
from harness import flat
from play import gold
from small_world import wait, wait_for
from town import EXAMPLES, problems, start_town, walk

STAY = 600  # so long that no stop ends while a test is typing
FERRY = EXAMPLES["town/ferry"].replace("fare", f"stays_for = {STAY}, travels_for = {STAY}, fare")
LIFT = EXAMPLES["town/lift"].replace("stops =", f"travels_for = {STAY}, stops =")


@pytest.fixture
def game(new_game):
    """At noon, the ferry has just come in at the quay."""
    start_town(new_game, {"town/ferry": FERRY, "town/lift": LIFT}).skip(5)
    return new_game


@pytest.fixture
def ann(game):
    return walk(game.create("ann"), "east")


def test_the_manuals_ferry_and_lift_lead_to_the_lighthouse(new_game):
    assert problems(new_game, {}) == ""
    game = start_town(new_game)
    ann = walk(game.create("ann"), "east")
    ann.expect("timetable", "The quay:", "The island:")
    wait_for(game, ann, "The chain ferry comes in.")
    ann.expect("aboard", "You pay the fare of 3 gold.")
    wait_for(game, ann, "on purpose: The island.")
    walk(ann, "ashore", "in").do("press 2")
    wait_for(game, ann, "on purpose: The lighthouse.")
    ann.expect("out", "The lighthouse")


def test_its_exits_are_there_only_while_it_is_in(game, ann, bob):
    ann.expect("timetable", "fare is 3 gold", "The quay: there now", "The island: in 19m")
    ann.expect("aboard", "Exits: ashore.", "You pay")
    bob.expect("timetable", "Nothing calls here")
    bob.expect("east", "aboard")
    assert "Next stop: The island." in wait(game, ann, STAY)
    bob.hear("The chain ferry leaves")
    bob.expect("look", absent=["aboard"])
    bob.expect("aboard", "Nothing is in for you to board")
    ann.expect("look", "Exits: none.")
    ann.expect("timetable", "The island: in 9m", "The quay: in 29m")
    wait(game, ann, STAY)
    ann.expect("ashore", "The island", "aboard")
    assert gold(ann) == 47


def test_the_fare_must_be_in_the_purse(ann):
    walk(ann, "north").do("deposit 48")
    walk(ann, "south").expect("aboard", "The fare is 3 gold.", absent=["Exits"])
    assert gold(ann) == 2


@pytest.mark.parametrize("seconds", [0, STAY])
def test_nobody_is_stranded_or_charged_twice(game, ann, seconds):
    ann.do("aboard")
    wait(game, ann, seconds)
    ann.quit()
    game.login("ann")
    wizard = game.crash().admin()
    ann = game.login("ann")
    assert "The chain ferry" in ann.greeting
    game.write_area("town/ferry", FERRY.replace("chain", "rope"))
    wizard.expect("update town", "Updated")
    wait(game, ann, 2 * STAY - seconds)
    ann.expect("ashore", "The island")
    assert gold(ann) == 47


def test_an_update_takes_the_old_exits_away(game, wizard, ann):
    game.write_area("town/ferry", FERRY.replace('"town/quay"', '"town/inn"')
                    .replace("way_out", 'way_in = "gangway", way_out'))
    wizard.expect("update town/ferry", "Updated")
    wait(game, ann, 1)
    ann.expect("look", absent=["aboard", "gangway"])
    ann.expect("east", "gangway")


def test_a_stop_that_did_not_load_is_left_out(game, ann):
    ann.do("aboard")
    game.stop()
    game.write_area("town/island", "room {")
    game.skip(2 * STAY)
    game.start().login("ann").expect("ashore", "The quay")


def test_the_lift_comes_when_it_is_called(game, wizard):
    wizard.expect("call", "no lift")
    wizard.expect("goto town/lighthouse", "Exits: none.")
    wizard.expect("callouts", absent=["town/lift"])
    wizard.expect("call lift", "takes note")
    assert "The cliff lift arrives" in wait(game, wizard, STAY + 1)
    wizard.expect("call", "there already")
    wizard.expect("in", "1. The island 2. The lighthouse")
    wizard.expect("press 3", "'press N'")
    if "under way" not in flat(wizard.do("press 1")):
        wait_for(game, wizard, "under way")
    wizard.expect("look", "Exits: none.")
    wizard.do("update town/lift")
    wait(game, wizard, 1)
    wizard.expect("out", "The island")


def test_a_crash_leaves_nobody_between_floors(game, wizard):
    wizard.do("goto town/lift")
    wizard.expect("press 2", "under way")
    game.crash().admin().expect("out", "The island")


def ferry(keys):
    return f'room {{ inherit = "travel/ferry", short = "A raft",\n{keys} }}'


STOPS = 'stops = { "town/inn", "town/bank" }'


@pytest.mark.parametrize("keys, wanted", [
    ("", "1: 'stops' is missing"),
    ('stops = { "town/inn" }', "2: in 'stops': there must be at least two"),
    ('stops = { "town/inn", "no/where" }', "2: there is no room 'no/where'"),
    ('stops = { "town/inn", "town/quay" }', "2: in 'stops': town/ferry.lua also calls at"),
    (STOPS + ", stays_for = 0", "2: in 'stays_for': it must be from 1 to"),
    (STOPS + ', way_in = "ne"', "2: in 'way_in': spell the direction out"),
    (STOPS + ', way_out = "get off"', "2: 'way_out' must be one word in lower case"),
])
def test_a_ferry_is_checked(new_game, keys, wanted):
    assert problems(new_game, {"west/raft": ferry(keys)}).startswith(f"west/raft.lua:{wanted}")


def test_a_ferry_that_calls_nowhere_reachable_is_reported(new_game):
    found = problems(new_game, {"raft": ferry('stops = { "a", "b" }'),
                                "a": 'room { short = "A" }', "b": 'room { short = "B" }'})
    assert found.count("unreachable") == 3
