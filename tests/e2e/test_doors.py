"""Doors: their verbs, their two sides, and what resets, restarts and updates do to them."""

import pytest
from manor import EXAMPLES, RESET, play, problems, square, start
from small_world import wait
from smart_client import GMCP, SmartClient

STATES = ('eval door_state(find_object "manor/lawn", "n") .. "/" .. '
          'door_state(find_object "manor/hall", "south")')


@pytest.fixture
def merlin(new_game):
    merlin = start(new_game)
    merlin.do("north")
    return merlin


def second(game, *lines):
    ann = game.create("ann")
    play(ann, *lines)
    return ann


def test_the_examples_have_no_problem(new_game):
    assert problems(new_game, {}) == ""


def test_a_locked_door_wants_its_key(merlin):
    merlin.expect("look", "Exits: north (closed), east, south.")
    merlin.expect("exits", "north The oak door (closed)", absent=["The hall"])
    merlin.do("alias in n")
    for line in ("north", "n", "go north", "go N", "in", 'eval walk(me, "n")'):
        merlin.expect(line, "The oak door is closed and locked.")
    merlin.expect("open door", "The oak door is locked.")
    merlin.expect("unlock door", "You have no key that fits the oak door.")
    play(merlin, "get key", "clone manor/pie")
    merlin.expect("unlock door with pie", "The pork pie does not fit the oak door.")
    merlin.expect("unlock door with spoon", "You have no 'spoon'.")
    merlin.expect("lock door", "The oak door is already locked.")
    merlin.expect("unlock the north door with iron key",
                  "You unlock the oak door with the iron key.")
    merlin.expect("unlock n", "The oak door is not locked.")
    merlin.expect("n", "The oak door is closed.")
    merlin.expect("open oak", "You open the oak door.")
    merlin.expect("open north", "The oak door is already open.")
    merlin.expect("lock door", "close it first")
    merlin.expect("open south", "There is no door that way.")
    merlin.expect("open fountain", "You cannot open the fountain.")
    merlin.expect("open sesame", "You see no 'sesame' here.")
    merlin.expect("n", "The hall", "Exits: south.")
    merlin.expect("close door", "You close the oak door.")
    merlin.expect("lock door", "You lock the oak door with the iron key.")
    merlin.expect(STATES, "locked/locked")


def test_both_sides_are_told(new_game, merlin):
    ann = second(new_game, "n")
    play(merlin, "get key", "goto manor/hall", "unlock door")
    merlin.expect("open door", "You open the oak door.", "A draught comes from the south.")
    ann.expect("", "The oak door to the north is unlocked from the other side.",
               "The oak door to the north opens.")
    ann.do("close n")
    merlin.expect("", "The oak door to the south closes.")


def test_looking_at_doors_and_ways(new_game):
    merlin = start(new_game, {"t/key": 'thing { short = "a door key" }'})
    merlin.expect("look north", "North: The lawn")
    play(merlin, "n", "clone t/key")
    for line in ("look north", "look n", "look at the oak door", "look door"):
        merlin.expect(line, "a fox for a knocker. The oak door is closed and locked.")
    merlin.expect("look door key", "A door key.")
    merlin.expect("look down", "You see no 'down' here.")
    merlin.do("goto manor/hall")
    merlin.expect("look south", "The oak door is closed and locked.", absent=["lawn", "fox"])


def test_two_doors_are_told_apart(new_game):
    merlin = start(new_game, {"village/square": square("""
        north = { to = "manor/lawn", door = "red door", closed = true },
        up = { to = "manor/cellar", door = "a trap door", closed = true },
        west = { to = "manor/hall", door = "secret door", closed = true, hidden = true }""")})
    merlin.expect("open door",
                  "Which do you mean: the red door to the north or the trap door above?")
    merlin.expect("look door", "The red door to the north is closed.", absent=["secret"])
    merlin.expect("open up door", "You open the trap door.")
    merlin.expect("open door", "You open the red door.")
    merlin.expect("open secret door", "You open the secret door.")
    merlin.expect("close red", "You close")
    merlin.expect("w", "The hall")


def test_a_rooms_hooks_guard_its_door(new_game):
    hooks = "".join(f"""
        can_{verb} = function(self, _, exit) return self.stuck and "No {verb} " .. exit or nil end,
        on_{verb} = function(_, player, exit) tell(player, "Did {verb} " .. exit) end,"""
                    for verb in ("open", "close", "lock", "unlock"))
    merlin = start(new_game, {"village/square": square(
        'north = { to = "manor/lawn", door = "gate", key = "manor/key" }', hooks)})
    merlin.do("clone manor/key")
    for verb in ("close", "lock", "unlock", "open"):
        merlin.do("eval here.stuck = true")
        merlin.expect(f"{verb} gate", f"No {verb} north", absent=["You"])
        merlin.do("eval here.stuck = nil")
        merlin.expect(f"{verb} gate", f"You {verb} the gate", f"Did {verb} north")


@pytest.mark.parametrize("room", ["manor/lawn", "manor/hall"])
def test_a_reset_of_either_room_restores_it(new_game, room):
    merlin = start(new_game, {room: EXAMPLES[room].replace("room {", "room { reset_every = 60,")})
    play(merlin, "n", "get key", "unlock door", "open door")
    assert "The oak door to the north swings shut, and locks." in wait(new_game, merlin, 61)
    merlin.expect(STATES, "locked/locked")
    assert "oak door" not in wait(new_game, merlin, 61)


def test_a_reset_locks_nobody_in(new_game, merlin):
    play(merlin, "get key", "unlock door", "open door")
    ann = second(new_game, "n", "n")
    assert "The oak door to the south swings shut." in wait(new_game, ann, RESET + 1)
    merlin.expect(STATES, "closed/closed")
    play(ann, "open door", "s")
    merlin.expect("n", "The hall")
    assert "swings shut, and locks." in wait(new_game, merlin, RESET + 1)
    merlin.expect("unlock door", "You unlock")


def test_the_state_outlasts_a_crash_until_the_next_reset(new_game, merlin):
    play(merlin, "get key", "unlock door", "open door")
    merlin = new_game.crash().admin()
    merlin.expect(STATES, "open/open")
    merlin.do("close door")
    merlin = new_game.restart().admin()
    merlin.expect(STATES, "closed/closed")
    wait(new_game, merlin, RESET + 1)
    merlin.expect(STATES, "locked/locked")


def test_updates_rename_remove_and_add_it(new_game, merlin):
    def rewrite(room, old, new):
        new_game.write_area(room, EXAMPLES[room].replace(old, new))
        merlin.expect(f"update {room}", absent=["Not updated"])

    play(merlin, "get key", "unlock door")
    rewrite("manor/hall", "oak door", "elm door")
    merlin.expect(STATES, "locked/open")
    rewrite("manor/lawn", "oak door", "elm door")
    merlin.expect(STATES, "locked/locked")
    merlin.expect("unlock elm door", "You unlock")
    rewrite("manor/lawn", 'door = "oak door", locked = true, key = "manor/key",', "")
    merlin.expect("n", "The hall", "Exits: south.")
    merlin.expect("close door", "You close the elm door.")
    rewrite("manor/hall", "", "")
    rewrite("manor/lawn", "", "")
    merlin.expect(STATES, "locked/locked")


def test_scripts_set_doors(merlin):
    merlin.expect('eval set_door(here, "n", "open")', absent=["oak door"])
    merlin.expect(STATES, "open/open")
    merlin.expect('eval door_state(here, "south") == nil and door_state(here, "x") == nil', "true")
    merlin.expect('eval set_door(here, "north", "ajar")', "not 'ajar'")
    merlin.expect('eval set_door(here, "south", "open")', "has no exit 'south' with a door")
    merlin.expect('eval door_state(me, "south")', "is not a room")
    merlin.do('eval set_door(here, "n", "locked") error "oops"')
    merlin.expect(STATES, "open/open")


def test_clients_follow_a_door_from_both_sides(new_game, merlin):
    eve = SmartClient(new_game, GMCP)
    eve.supports("Room")
    info = eve.enter("eve").packages("n")["Room.Info"]
    assert info["doors"] == {"n": "locked"}
    assert set(info["exits"]) == {"n", "e", "s"} and info["exits"]["e"] == 0
    merlin.do('eval set_door(find_object "manor/hall", "south", "open")')
    assert eve.packages()["Room.Info"]["doors"] == {"n": "open"}
    eve.packages("n")
    merlin.do("close door")
    assert eve.packages()["Room.Info"]["doors"] == {"s": "closed"}


@pytest.mark.parametrize("south, complaint", [
    ('door = "oak door", closed = false', "are one door, 'oak door', but disagree about 'closed'"),
    ('door = "oak door", locked = false', "disagree about 'locked'"),
    ('door = "oak door", key = "manor/pie"', "disagree about 'key'"),
    ('door = "hatch", key = "manor/kye"', "there is no thing 'manor/kye'"),
    ('door = "hatch", locked = true, closed = false', "cannot have 'closed = false'"),
    ("locked = true", "manor/hall.lua:2: in 'south': 'locked' needs a 'door'"),
    ('dor = "hatch"', "manor/hall.lua:2: in 'south': unknown key 'dor'; did you mean 'door'?"),
    ('hidden = "yes"', "'hidden' must be true or false"),
])
def test_check_reports_a_bad_door(new_game, south, complaint):
    hall = f'room {{ short = "Hall",\n exits = {{ south = {{ to = "manor/lawn", {south} }} }} }}'
    assert complaint in problems(new_game, {"manor/hall": hall})


def test_a_game_without_doors_has_no_verbs_for_them(new_game):
    plain = {name: 'thing { short = "a pebble" }' for name in EXAMPLES}
    merlin = start(new_game, {**plain, "village/square": square("")})
    for verb in ("open", "close", "lock", "unlock", "eat"):
        merlin.expect(f"{verb} it", f"There is no command '{verb}'.")
