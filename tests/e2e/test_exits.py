"""Hidden and computed exits, and the many ways of taking one."""

import pytest
from manor import RESET, play, problems, square, start
from small_world import wait

FIGHT = {"game": "game { flee_percent = 100 }",
         "t/rat": 'monster { short = "a rat", max_hp = 1000 }'}
GUARD = """actions = { %s = function(self, player)
    if self.asleep then decline() end
    if self.bribed then tell(player, "He winks.") return walk(player, "%s") end
    tell(player, "Halt!")
  end }"""


def test_a_hidden_exit_works_but_is_not_shown(new_game):
    merlin = start(new_game)
    merlin.expect("n", "The lawn", absent=["down"])
    merlin.expect("exits", "south", absent=["down", "cellar"])
    merlin.expect("dowm", "There is no command", absent=["'down'"])
    merlin.expect("d", "The cellar", "Exits: none.")
    merlin.expect("search", "You find a ladder")
    merlin = new_game.crash().admin()
    merlin.expect("look", "Exits: up.")
    wait(new_game, merlin, RESET + 1)
    merlin.expect("look", "Exits: none.")


def test_a_plain_exit_is_hidden_until_a_reset(new_game):
    merlin = start(new_game)
    merlin.expect('eval set_hidden(here, "west", true)', "has no exit 'west'")
    merlin.do('eval set_hidden(here, "n", true)')
    merlin = new_game.crash().admin()
    merlin.expect("look", "Exits: none.")
    wait(new_game, merlin, RESET + 1)
    merlin.expect("look", "Exits: north.")


def test_a_computed_end_may_refuse(new_game):
    merlin = start(new_game)
    merlin.do("n")
    merlin.expect("e", "The hedge closes ranks.")
    merlin.do("get key")
    merlin.expect("e", "The cellar")


def test_only_a_walk_computes_an_end(new_game):
    merlin = start(new_game, {"village/square": square("""north = { to = function(self)
        log "computing" self.walks = self.walks + 1 return find_object "manor/lawn" end }""",
                                                       "vars = { walks = 0 },")})
    play(merlin, "look", "look north", "nroth", "eval exits_of(here)",
         'eval tell_outdoors(here, "Bang.", 3)')
    merlin.expect("exits", "north You cannot tell where")
    assert "computing" not in new_game.log()
    merlin.expect("n", "The lawn")
    merlin.expect('eval "walks " .. find_object("village/square").walks', "walks 1")


@pytest.mark.parametrize("answer, fault", [
    ('"manor/attic"', "the exit 'north' leads to 'manor/attic', which is not a room"),
    ("player", "the 'to' of the exit 'north' must return a room or its path"),
    ("7", "the 'to' of the exit 'north' must return a room or its path"),
    ("player.no.such", "village/square.lua:1:"),
])
def test_a_bad_end_is_the_scripts_fault(new_game, answer, fault):
    merlin = start(new_game, {"village/square": square(
        f"north = {{ to = function(_, player) return {answer} end }}")})
    merlin.do("n")
    merlin.expect("errors", "village/square.lua", fault)
    merlin.expect("look", "The square")


def test_check_follows_tables_but_not_functions(new_game):
    computed = 'north = { to = function() return "manor/lawn" end }'
    assert "manor/lawn.lua:1: this room is unreachable" in problems(
        new_game, {"village/square": square(computed)})
    assert problems(
        new_game, {"village/square": square(computed, 'leads_to = { "manor/lawn" }')}) == ""
    assert "in 'north': 'to' is missing" in problems(
        new_game, {"village/square": square("north = {}")})
    assert "leads to 'manor/attic', which is not a room" in problems(
        new_game, {"village/square": square('north = { to = "manor/attic" }')})


def test_scripts_read_and_set_exits(new_game):
    merlin = start(new_game)
    merlin.do("n")
    merlin.expect("eval here.exits.south .. here.exits.north.to", "village/squaremanor/hall")
    merlin.expect('eval local ends = exits_of(here) '
                  'return ends.north == "manor/hall" and ends.east == true and not ends.down',
                  "true")
    merlin.do('eval here.exits.west = { to = "manor/cellar", door = "wicket", closed = true }')
    merlin.expect("look", "Exits: north (closed), east, south, west (closed).")
    merlin.expect("e", "The hedge closes ranks.")
    merlin.expect("open wicket", "You open the wicket.")
    merlin.do('eval set_exit(here, "north", "manor/cellar")')
    merlin.expect("look", "Exits: north, east, south, west.")
    merlin.do('eval set_exit(here, "north")')
    merlin.expect("n", "closed and locked")


def test_a_closed_door_keeps_out_the_fireworks(new_game):
    merlin = start(new_game, {"village/square": square(
        'north = { to = "manor/lawn", door = "gate" }', "outdoors = true"),
        "manor/lawn": 'room { short = "The lawn", outdoors = true }'})
    bang = 'eval tell_outdoors(find_object "village/square", "Ba" .. "ng.", 1)'
    merlin.do("n")
    merlin.expect(bang, "Bang.")
    merlin.do('eval set_door(find_object "village/square", "north", "closed")')
    merlin.expect(bang, absent=["Bang."])


@pytest.mark.parametrize("exit, lines", [
    ("north", ["north", "n", "go north", "go n", "on", 'eval walk(me, "n")']),
    ("out", ["out", "go out", "on", 'eval walk(me, "out")']),
])
@pytest.mark.parametrize("who", ["here", 'present("guard", here)'])
def test_an_action_gets_its_exit_however_it_is_put(new_game, exit, lines, who):
    action = GUARD % (exit, exit)
    merlin = start(new_game, {
        "t/guard": f'thing {{ short = "a guard", {action} }}',
        "village/square": square(f'{exit} = "manor/lawn"',
                                 action if who == "here" else 'contents = { "t/guard" }')})
    merlin.do(f"alias on go {exit}")
    for line in lines:
        merlin.expect(line, "Halt!", absent=["The lawn"])
    for change, winks in (("bribed", 1), ("asleep", 0)):
        merlin.do(f"eval {who}.{change} = true")
        for line in lines:
            text = merlin.expect(line, "The lawn")
            assert text.count("He winks.") == winks
            merlin.do("s")


def test_a_direction_needs_no_exit_to_reach_its_action(new_game):
    merlin = start(new_game, {"village/square": square(
        more='actions = { up = function() decline "You lack wings." end }')})
    for line in ("up", "u", "go u"):
        merlin.expect(line, "You lack wings.")


def test_flight_obeys_doors_secrets_and_actions(new_game):
    exits = """north = { to = "manor/hall", door = "gate", closed = true },
        east = { to = "manor/cellar", hidden = true }, west = "manor/lawn" """
    more = 'contents = { "t/rat" }, ' + GUARD % ("west", "west")
    merlin = start(new_game, {**FIGHT, "village/square": square(exits, more)})
    assert "game.lua" not in new_game.log()
    merlin.do("kill rat")
    wait(new_game, merlin, 3)
    merlin.expect("flee", "There is nowhere to run.", absent=["You flee"])
    merlin.expect("e", "You are in a fight!")
    merlin.do("eval here.asleep = true")
    merlin.expect("flee", "You flee!", "The lawn")
