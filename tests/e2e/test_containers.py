"""Things that close, lock and hide; and food."""

import pytest
from manor import RESET, play, problems, square, start
from small_world import carried, wait
from smart_client import GMCP, SmartClient

THINGS = {
    "t/box": 'thing { short = "a box", capacity = 20, closed = false, worth = 10 }',
    "t/safe": 'thing { short = "a safe with a dial", capacity = 20, key = "t/key" }',
    "t/bag": 'thing { short = "a bag", capacity = 20 }',
    "t/key": 'thing { short = "a brass key" }',
    "t/gem": 'thing { short = "a glowing gem", light = 1 }',
    "t/torch": 'thing { short = "a torch", light = 1, fuel = 600 }',
    "t/bow": 'thing { short = "a bow", damage = 3, ammunition = "t/arrow" }',
    "t/arrow": 'thing { short = "an arrow", stack = 5 }',
    "t/tonic": 'thing { short = "a tonic", heals_hp = 5 }',
    "t/cup": 'prize "cup" { short = "a silver cup" }',
    "t/sword": 'prize "sword" { short = "a loyal sword", lasts = 86400, returns = true }',
}


def start_with(game, *names, files=None):
    merlin = start(game, {**THINGS, **(files or {})})
    play(merlin, *(f"clone {name if '/' in name else 't/' + name}" for name in names))
    return merlin


def test_a_closed_box_gives_up_nothing(new_game):
    merlin = start_with(new_game, "box", "torch", "bow", "arrow", "key", "safe", "gem")
    play(merlin, "wield bow", "put torch in box", "put arrow in box", "put key in box")
    merlin.do("close safe")
    merlin.expect("look in box", "It is open. It holds a torch, an arrow and a brass key.")
    merlin.expect("close box", "You close the box.")
    for line in ("look box", "look in box"):
        merlin.expect(line, "It is closed.", absent=["torch", "holds a"])
    for line in ("get torch from box", "get all from box", "get cake from box", "put gem in box"):
        merlin.expect(line, "The box is closed.")
    merlin.expect("light torch", "You have no 'torch'.")
    merlin.expect("light box", "You cannot light the box.")
    merlin.expect("i", "nothing to shoot", absent=["torch"])
    merlin.expect("lock safe", "You have no key that fits")
    merlin.expect("lock safe with key", "You have no 'key'.")
    merlin.expect("lock box", "The box has no keyhole.")
    merlin.expect('eval carrying(me, "t/key") == nil', "true")
    merlin.do("open box")
    merlin.expect("i", absent=["nothing to shoot"])
    merlin.expect('eval carrying(me, "t/key").short', "a brass key")
    merlin.expect("lock safe with a dial", "You lock the safe with a dial with the brass key.")
    merlin.expect("unlock safe with a dial with key", "You unlock")
    merlin.expect("light torch", "You light a torch.")


def test_a_plain_bag_does_not_close(new_game):
    merlin = start_with(new_game, "bag", "gem")
    merlin.expect("close bag", "You cannot close the bag.")
    merlin.do('eval present("bag", me).closed = true')
    merlin.expect("put gem in bag", "You put")


def test_a_file_keeps_its_own_variables(new_game):
    merlin = start_with(new_game, "own", "gem", files={"t/own": """thing {
        short = "a jar", capacity = 5, vars = { closed = true, hidden = true, edible = true } }"""})
    merlin.expect("put gem in jar", "You put")
    merlin.expect("eat jar", "You cannot eat the jar.")
    assert carried(merlin) == ["a jar"]


def test_which_box(new_game):
    merlin = start_with(new_game, "box", "box", "tin",
                        files={"t/tin": 'thing { short = "a tin box", closed = false }'})
    merlin.do("close 2.box")
    merlin.expect("look box", "It is open.")
    merlin.expect("look 2.box", "It is closed.")
    merlin.expect("close box", "You close the box.")
    merlin.expect("close box", "You close the tin box.")
    merlin.expect("close box", "The box is already closed.")
    merlin.expect("open all", "Which do you mean: the box or the tin box?")


def test_light_leaves_only_an_open_box(new_game):
    merlin = start_with(new_game, "box", "bag", "gem",
                        files={"village/square": square(more="dark = true")})
    eve = SmartClient(new_game, GMCP)
    eve.supports("Room")
    eve.enter("eve").packages()
    merlin.do("put gem in box")
    merlin.expect("look", "The square")
    merlin.do("close box")
    merlin.expect("look", "Darkness")
    assert eve.packages()["Room.Info"]["name"] == "Darkness"
    merlin.expect("open box", "The square")
    assert eve.packages()["Room.Info"]["name"] == "The square"
    merlin.do("put box in bag")
    merlin.expect("look", "Darkness")
    assert eve.packages()["Room.Info"]["name"] == "Darkness"


def test_clients_do_not_see_inside(new_game):
    merlin = start_with(new_game, "box", "gem")
    eve = SmartClient(new_game, GMCP)
    eve.supports("Char")
    eve.enter("eve")
    play(merlin, "put gem in box", "give box to eve")
    [box] = eve.packages()["Char.Items"]["items"]
    assert box["state"] == "open" and len(box["contents"]) == 1
    [box] = eve.packages("close box")["Char.Items"]["items"]
    assert box["state"] == "closed" and "contents" not in box


def test_a_rooms_chest_keeps_what_is_put_in_it(new_game):
    merlin = start_with(new_game, "gem", "manor/pie")
    play(merlin, "n", "get key", "goto manor/hall")
    merlin.expect("open chest", "The iron chest is locked.")
    play(merlin, "unlock chest", "open chest")
    merlin.expect("put pie in chest", "It would only bring the mice.")
    merlin.expect("put gem in chest", "You put the glowing gem in the iron chest.")
    merlin = new_game.crash().admin()
    merlin.expect("look chest", "It is open. It holds a glowing gem")
    assert "The iron chest swings shut, and locks." in wait(new_game, merlin, RESET + 1)
    merlin.expect("get gem from chest", "closed and locked")
    merlin.expect("look", "You see an iron chest.")
    play(merlin, "unlock chest", "open chest")
    merlin.expect("get gem from chest", "You take the glowing gem")


def test_a_reset_does_not_lock_a_prize_away(new_game):
    merlin = start_with(new_game, "manor/key")
    play(merlin, "grant merlin prize cup", "goto manor/hall", "unlock chest", "open chest")
    merlin.expect("put cup in chest", "You put the silver cup")
    assert "The iron chest swings shut." in wait(new_game, merlin, RESET + 1)
    merlin.expect("open chest", "You open")


def test_a_returning_prize_comes_out_of_any_lock(new_game):
    merlin = start_with(new_game, "safe", "key")
    merlin.do("grant merlin prize sword")
    merlin.expect("put sword in safe", "You put")
    merlin.do("close safe")
    merlin.expect("lock safe", "You lock")
    merlin.do("drop key")
    merlin.quit()
    assert any("loyal sword" in line for line in carried(new_game.admin()))


def test_a_containers_hooks(new_game):
    merlin = start_with(new_game, "urn", "gem", "key", files={
        "t/coins": 'thing { short = "some coins", currency = "gold", amount = 3 }',
        "t/urn": """thing { short = "an urn", capacity = 9, key = "t/key",
        on_put = function(_, player, thing) tell(player, "In goes " .. thing.short) end,
        can_get_from = function(_, _, thing) return thing.light and "Too hot." or nil end,
        on_get_from = function(self, player, thing)
          tell(player, "Out comes " .. thing.short)
          self.closed = true
        end,
        can_lock = function(self) return self.rusty and "Rusted." or nil end,
        on_unlock = function(_, player) tell(player, "A needle!") end }"""})
    merlin.expect("put gem in urn", "In goes a glowing gem")
    merlin.expect("get gem from urn", "Too hot.", absent=["You take"])
    merlin.do('eval clone_object("t/coins", present("urn", me))')
    merlin.do("put key in urn")
    merlin.expect("get all from urn", "Out comes some coins", "The urn is closed.",
                  absent=["Out comes a brass"])
    merlin.do("open urn")
    merlin.expect("get key from urn", "Out comes a brass key")
    merlin.do("lock urn")
    merlin.expect("unlock urn", "A needle!")
    merlin.do('eval present("urn", me).rusty = true')
    merlin.expect("lock urn", "Rusted.")


def test_a_parcel_needs_only_its_hook(new_game):
    merlin = start_with(new_game, "parcel", files={"t/parcel": """thing { short = "a parcel",
        on_open = function(self, player) clone_object("t/key", player) destruct(self) end }"""})
    merlin.expect("open parcel", "You open the parcel.")
    assert carried(merlin) == ["a brass key"]


def test_a_hidden_thing_must_be_named(new_game):
    merlin = start_with(new_game)
    merlin.expect("n", "a fountain", absent=["key"])
    merlin.expect("get all", "There is nothing here to take.")
    merlin.expect("look key", "An iron key.")
    merlin.do('eval present("key", here).hidden = false')
    merlin.expect("look", "an iron key")
    wait(new_game, merlin, RESET + 1)
    merlin.expect("look", absent=["key"])
    merlin.expect("get key", "You take the iron key.")
    assert carried(merlin) == ["an iron key"]


@pytest.mark.parametrize("keys, complaint", [
    ('key = "t/nothing"', "there is no thing 't/nothing'"),
    ("locked = true, closed = false", "cannot have 'closed = false'"),
    ("closed = 3", "'closed' must be true or false"),
])
def test_check_reports_a_bad_container(new_game, keys, complaint):
    assert complaint in problems(new_game, {"t/box": f'thing {{ short = "a box", {keys} }}'})


def test_food_is_eaten_and_drink_is_drunk(new_game):
    merlin = start_with(new_game, "manor/pie", "tonic", "key")
    merlin.expect("drink pie", "You cannot drink the pork pie, but you could eat it.")
    merlin.expect("eat tonic", "You cannot eat the tonic, but you could drink it.")
    merlin.expect("eat key", "You cannot eat the brass key.")
    merlin.expect("drink tonic", "You feel perfectly well")
    play(merlin, "eval me.hp = 50", "drop pie")
    merlin.expect("eat pie", "Pick up the pork pie first.")
    merlin.do("get pie")
    merlin.expect("eat pie", "You eat the pork pie. It restores 10 HP")
    merlin.expect("drink tonic", "You drink the tonic. It restores 5 HP")
    assert carried(merlin) == ["a brass key"]


def test_the_pie_is_eaten_and_not_its_dish(new_game):
    merlin = start_with(new_game, "dish", "manor/pie",
                        files={"t/dish": 'thing { short = "a pie dish" }'})
    merlin.expect("eat pie", "You eat the pork pie.")
    merlin.expect("eat pie", "You cannot eat the pie dish.")
    merlin.expect("eat cake", "You have no 'cake'.")


def test_a_fountain_and_a_flask_are_not_used_up(new_game):
    merlin = start_with(new_game, "manor/flask")
    merlin.do("n")
    for line in ("drink fountain", "drink from the fountain"):
        merlin.expect(line, "You drink from the fountain. It tastes of pennies.")
    for _ in range(2):
        merlin.expect("drink flask", "You drink from the hip flask.")
    merlin.expect("drink flask", "It is empty.")
    assert carried(merlin) == ["a hip flask"]


def test_what_is_eaten_has_its_hooks_and_leaves_what_it_held(new_game):
    merlin = start_with(new_game, "cake", "key", files={"t/cake": """thing {
        short = "a cake", edible = true, capacity = 1, closed = false,
        can_eat = function(self) return #all_inventory(self) == 0 and "Not yet." or nil end,
        on_eat = function(self, player) tell(player, "So much for " .. self.short) end }"""})
    merlin.expect("eat cake", "Not yet.")
    play(merlin, "put key in cake", "close cake")
    merlin.expect("eat cake", "The cake is closed.")
    merlin.do("open cake")
    merlin.expect("eat cake", "You eat the cake. So much for a cake", absent=["restores"])
    assert carried(merlin) == ["a brass key"]
