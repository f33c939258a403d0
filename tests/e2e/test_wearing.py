"""The hooks of wearing and removing, by every route."""

import pytest
from fight_world import run, start
from small_world import carried, wait

THINGS = {
    "loop": 'thing { inherit = "crypt/ring", worth = 10 }',
    "cap": 'thing { short = "a cap", slot = "head" }',
    "boots": 'thing { short = "a boot", slot = "feet" }',
    "sack": 'thing { short = "a sack", capacity = 10 }',
    "sword": """thing { short = "a sword", damage = 5,
        can_wear = function(self, player) if player.level ~= 9 then return "Not yet." end end }""",
    "veil": """thing { short = "a veil", slot = "cloak",
        on_remove = function(self) error("torn") end }""",
    "web": """thing { short = "a cobweb", slot = "body",
        on_remove = function(self) destruct(self) end }""",
}
ROUTES = ["remove ring", "drop ring", "give ring to ann", "put ring in sack", "sell ring",
          "wear cap"]


@pytest.mark.parametrize("route", ROUTES)
def test_a_cursed_ring_stays_on_until_the_curse_ends(new_game, route):
    merlin = start(new_game, THINGS, ["loop", "cap", "sack"])
    new_game.create("ann").do("north")
    merlin.do("north")
    merlin.expect("wear ring", "You put on the lead ring. You are cursed.")
    merlin.expect(route, "The ring will not budge.", absent=["clears"])
    assert "a lead ring (worn)" in carried(merlin)
    assert "A weight lifts." in wait(new_game, merlin, 3600)
    assert merlin.do(route).count("Your head clears.") == 1
    assert "a lead ring (worn)" not in carried(merlin)


def test_one_thing_that_refuses_does_not_stop_the_rest(new_game):
    merlin = start(new_game, THINGS, ["loop", "boots", "sword"])
    merlin.expect("wield sword", "Not yet.", absent=["You wield"])
    merlin.expect("wear all", "ring", "boot")
    merlin.expect("remove all", "will not budge", "You take off the boot.")
    merlin.expect("drop all", "will not budge", "You drop the boot.")
    assert carried(merlin) == ["a lead ring (worn)"]


def test_a_script_takes_off_what_a_player_cannot(new_game):
    merlin = start(new_game, THINGS, ["loop"])
    merlin.do("wear ring")
    assert "Your head clears." in run(merlin, 'destruct(present("ring", me))')


@pytest.mark.parametrize("verb", ["remove", "drop"])
def test_on_remove_may_fail_or_destruct_its_thing(new_game, verb):
    merlin = start(new_game, THINGS, ["veil", "web"])
    merlin.do("wear all")
    merlin.do(f"{verb} veil")
    merlin.do(f"{verb} cobweb")
    merlin.expect("eq", "not wielding or wearing anything")
    merlin.expect("look cobweb", "You see no")
    assert new_game.log().count(" error ") == 1 and "veil.lua:2: torn" in new_game.log()
