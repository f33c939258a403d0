"""What resets make, where it may go, and things that are made with contents."""

import random

import pytest
from farm import FILES, barn, prove, run, start, whereabouts, yard
from harness import tombola
from small_world import build, carried, wait

CAT = """thing {{ short = "a cat", here = "A cat sits here.", capacity = 5,
    vars = {{ naps = 0 }}, {} }}"""
TO_BARN = 'eval move_object(present("cat", here), find_object("farm/barn"))'
NAPS = 'return present("cat", here).naps'


def with_cat(game, keys="", contents='"farm/cat"'):
    return start(game, contents, {"farm/cat": CAT.format(keys)})


def resets(game, client, count=3):
    for _ in range(count):
        wait(game, client, 101)


def update(game, wizard, name, text):
    game.write_area(name, text)
    wizard.expect(f"update {name}", "Updated")


@pytest.mark.parametrize("keys, naps", [("", "0"), ("saved = true", "2")])
def test_what_has_moved_is_not_made_twice_and_restarts_at_home(new_game, keys, naps):
    merlin = with_cat(new_game, keys)
    merlin.expect("look", "A cat sits here.")
    merlin.do(TO_BARN)
    resets(new_game, merlin)
    wait(new_game, merlin, 2 * 86400)
    assert whereabouts(merlin, "farm/cat") == ["farm/barn"]
    merlin.expect("north", "You see a cat.", absent=["sits here"])
    assert run(merlin, 'return home_of(present("cat", here))') == "farm/yard"
    merlin.do('eval present("cat", here).naps = 2')
    merlin.do("south")
    merlin.do("drop 1 gold")
    merlin = prove(new_game)
    assert whereabouts(merlin, "farm/cat") == ["farm/yard"]
    assert run(merlin, NAPS) == naps
    assert not (new_game.save / "rooms/farm/barn.o").exists()
    assert "farm/cat#" not in (new_game.save / "ledger/000001.tsv").read_text()


@pytest.mark.parametrize("keys", ["", "saved = true"])
def test_one_inside_another_of_a_reset_goes_with_it_to_whoever_takes_that(new_game, keys):
    merlin = with_cat(new_game, keys, '"farm/cat", "farm/sack"')
    merlin.do('eval move_object(present("cat", here), present("sack", here))')
    resets(new_game, merlin)
    assert whereabouts(merlin, "farm/cat") == ["farm/sack"]
    merlin.do("get sack")
    merlin = prove(new_game)
    assert whereabouts(merlin, "farm/cat") == ["farm/sack", "farm/yard"]
    assert run(merlin, 'return home_of(present("cat", present("sack", me)))') == "nil"


def test_a_saved_visitor_is_gone_for_good_with_what_it_was_in(new_game):
    merlin = with_cat(new_game, "saved = true", '"farm/cat", "farm/sack"')
    merlin.do('eval present("cat", here).naps = 2')
    merlin.do('eval move_object(present("cat", here), present("sack", here))')
    merlin.do("dest sack")
    assert run(prove(new_game), NAPS) == "0"


def test_what_is_taken_is_made_again_unless_it_lies_at_home(new_game):
    merlin = with_cat(new_game)
    merlin.do("get cat")
    merlin.do("drop cat")
    resets(new_game, merlin)
    merlin = prove(new_game)
    assert whereabouts(merlin, "farm/cat") == ["farm/yard"]
    for line in ("get cat", "north", "drop cat"):
        merlin.do(line)
    resets(new_game, merlin)
    assert whereabouts(merlin, "farm/cat") == ["farm/barn", "farm/yard"]
    assert whereabouts(prove(new_game), "farm/cat") == ["farm/barn", "farm/yard"]


def test_what_is_put_into_one_that_is_away_is_saved_with_it(new_game):
    merlin = with_cat(new_game)
    merlin.do(TO_BARN)
    merlin.do("north")
    merlin.do('eval clone_object("farm/coins", present("cat", here))')
    merlin = prove(new_game)
    merlin.do("south")
    merlin.do(TO_BARN)
    merlin.do("north")
    merlin.expect("get coins from cat", "You take")
    assert whereabouts(prove(new_game), "farm/coins") == []


@pytest.mark.parametrize("keys", ["", "saved = true"])
def test_updates_find_what_has_moved(new_game, keys):
    merlin = with_cat(new_game, keys)
    merlin.do('eval move_object(present("cat", here), find_object("farm/loft"))')
    update(new_game, merlin, "farm/yard", yard('"farm/apple", "farm/cat"'))
    update(new_game, merlin, "farm/cat", CAT.format('contents = { "farm/hat" }, ' + keys))
    assert whereabouts(merlin, "farm/cat") == ["farm/loft"]
    assert whereabouts(merlin, "farm/hat") == ["farm/cat"]
    (new_game.areas / "farm/loft.lua").unlink()
    merlin.expect("update farm/loft", "Removed")
    assert whereabouts(merlin, "farm/cat") == ["farm/yard"]
    merlin.do(TO_BARN)
    update(new_game, merlin, "farm/yard", yard())
    assert whereabouts(merlin, "farm/cat") + whereabouts(merlin, "farm/hat") == []
    assert whereabouts(prove(new_game), "farm/cat") == []


def test_a_room_that_is_removed_takes_its_strays_unless_they_hold_somebodys_things(new_game):
    merlin = start(new_game, "", {
        "farm/cat": CAT.format(""),
        "farm/loft": 'room { short = "The loft", contents = { "farm/cat" } }'})
    merlin.do('eval move_object(present("cat", find_object("farm/loft")), here)')
    merlin.do("clone farm/hat")
    merlin.do("put hat in cat")
    (new_game.areas / "farm/loft.lua").unlink()
    merlin.expect("update farm/loft confirm", "a straw hat is in it")
    merlin.expect("get hat from cat", "You take")
    merlin.expect("update farm/loft confirm", "Removed")
    assert whereabouts(merlin, "farm/cat") == []
    assert whereabouts(prove(new_game), "farm/cat") == []


def test_contents_nest_and_are_refilled(new_game):
    merlin = start(new_game, '"farm/chest", { "farm/hat", count = 2 }')
    merlin.expect("look", "2 straw hats")
    merlin.expect("look chest", "It holds a sack and 20 gold.")
    gold = merlin.score()["gold"]
    merlin.do("get all from chest")
    assert merlin.score()["gold"] == gold + 20
    merlin.expect("look sack", "3 apples")
    resets(new_game, merlin)
    merlin.expect("look chest", "It holds a sack and 20 gold.")
    assert len(whereabouts(merlin, "farm/apple")) == 6
    assert len(whereabouts(prove(new_game), "farm/apple")) == 6


def test_what_players_put_in_a_chest_is_neither_lost_nor_doubled(new_game):
    merlin = start(new_game, '"farm/chest"')
    for line in ("clone farm/hat", "put hat in chest", "get sack from chest", "put sack in chest"):
        merlin.do(line)
    assert carried(merlin) == []
    for _ in range(2):
        resets(new_game, merlin)
        assert whereabouts(merlin, "farm/hat") == whereabouts(merlin, "farm/sack") == ["farm/chest"]
        assert whereabouts(merlin, "farm/coins") == ["farm/chest"]
        merlin = prove(new_game)


PURSE = """thing {{ short = "a purse", capacity = 5, worth = 50, {} }}"""
LISTED = 'contents = { { "farm/coins", amount = 20 } }'
CREATED = 'create = function(self) clone_object("farm/coins", self) end'


@pytest.mark.parametrize("keys", [LISTED, CREATED, LISTED + ", saved = true",
                                  CREATED + ", saved = true"])
def test_the_books_follow_money_in_a_purse_that_a_reset_made(new_game, keys):
    start(new_game, '"farm/purse"', {"farm/purse": PURSE.format(keys)})
    prove(new_game).do("get purse")
    merlin = prove(new_game)
    assert whereabouts(merlin, "farm/coins") == ["farm/purse"] * 2
    merlin.do('eval destruct(present("purse", here))')
    merlin.expect("get all from purse", "You take")
    prove(new_game)


def test_what_came_out_of_a_thing_is_litter_once_that_is_gone(new_game):
    merlin = start(new_game, '"farm/chest"')
    merlin.do('eval move_object(present("gold", present("chest", here)), here)')
    resets(new_game, merlin)
    assert whereabouts(merlin, "farm/coins") == ["farm/yard"]
    merlin.do("dest chest")
    merlin = prove(new_game)
    assert whereabouts(merlin, "farm/coins") == ["farm/chest", "farm/yard"]
    wait(new_game, merlin, 86401)
    assert whereabouts(merlin, "farm/coins") == ["farm/chest"]


@pytest.mark.parametrize("line", [
    "clone farm/purse", 'eval clone_object("farm/purse", me)', "buy purse",
    'eval roll(me, "finds")', "grant me prize gift", "grant me prize copy"])
def test_it_has_its_contents_however_it_is_made(new_game, line):
    merlin = start(new_game, "", {
        "farm/purse": PURSE.format(LISTED),
        "farm/yard": yard("", 'inherit = "trade/shop", stock = { "farm/purse" }'),
        "farm/finds": 'loot_table "finds" { { id = "farm/purse", weight = 1 } }',
        "farm/gift": 'prize "gift" { inherit = "farm/purse" }',
        "farm/copy": 'prize "copy" { like = "farm/purse" }'})
    merlin.do('eval give_currency(me, 50, "gold", "test")')
    merlin.do(line)
    prove(new_game).expect("look purse", "It holds 20 gold.")


def test_a_roll_allows_for_the_weight_of_contents(new_game):
    merlin = start(new_game, "", {
        "farm/apple": 'thing { short = "an apple", weight = 40 }',
        "farm/finds": """loot_table "finds" { { id = "farm/sack", weight = 1 },
            { id = "farm/hat", weight = 1000000 } }"""})
    merlin.expect('eval roll(me, "finds")', "everything that you might get")


def test_a_hunted_monster_wears_and_carries(new_game):
    merlin = start(new_game, "", {
        "farm/barn": barn('wild = true, hunting = "vermin"'),
        "farm/vermin": 'loot_table "vermin" { { id = "farm/rat", weight = 1 } }',
        "farm/rat": """monster { short = "a rat", max_hp = 900, wears = { "farm/hat" },
            carries = { { "farm/coins", amount = 7 } } }"""})
    merlin.do("north")
    merlin.do("hunt")
    merlin.expect("look rat", "Wearing a straw hat. Carrying 7 gold.")
    merlin.do("dest rat")
    prove(new_game)


def test_things_hear_of_a_reset_wherever_they_are_and_fail_alone(new_game):
    merlin = start(new_game, '"farm/apple", "farm/cat"', {
        "farm/apple": 'thing { short = "an apple", on_reset = function() error("bruised") end }',
        "farm/cat": CAT.format("on_reset = function(self) self.naps = self.naps + 1 end")})
    merlin.do(TO_BARN)
    resets(new_game, merlin, 2)
    merlin.do("north")
    assert run(merlin, NAPS) == "3"


def box(contents):
    return f'thing {{\n  short = "a box", worth = 10,\n  contents = {{ {contents} }},\n}}'


SHOP = 'room {{\n  inherit = "trade/shop", short = "Shop",\n  stock = {{ {} }},\n}}'


@pytest.mark.parametrize("files, problem", [
    ({"a": box('"b"'), "b": box('"a"')}, "a.lua:3: its contents go round in a ring"),
    ({"a": box('{ "b", count = 20 }'), "b": box('{ "farm/hat", count = 20 }')},
     "a.lua:3: its contents come to more than 200 things"),
    ({**{f"b{n}": box(f'"b{n + 1}"') for n in range(5)}, "b5": box("")},
     "b0.lua:3: its contents nest more than 4 deep"),
    ({"farm/barn": barn('contents = { { "farm/hat", count = 9000000000000 } }')},
     "barn.lua:1: its contents come to more than 2000 things"),
    ({"a": box('{ "farm/hat", count = 0 }')}, "a.lua:3: the count of 'farm/hat' must be"),
    ({"a": box('{ "farm/hat", amount = 2 }')}, "a.lua:3: 'farm/hat' is not money"),
    ({"a": box('{ "farm/hat", cuont = 2 }')}, "a.lua:3: unknown key 'cuont'; did you mean 'count'"),
    ({"a": box("3")}, "a.lua:3: each entry of 'contents' must be a path"),
    ({"a": box('"farm/gone"')}, "a.lua:3: there is no thing 'farm/gone'"),
    ({"a": box('{ "farm/apple", count = 3 }'), "s": SHOP.format('"a"')},
     "s.lua:3: 'a' and its contents would bring in more than its price"),
    ({"a": box('{ "farm/coins", amount = 6 }'), "s": SHOP.format('"a"')},
     "s.lua:3: 'a' and its contents would bring in more than its price"),
    ({"a": 'thing { short = "a", replies = { hello = 3 } }'}, "a.lua:1: 'replies' must be"),
    ({"a": 'thing { short = "a", guards = { n = "No." } }'}, "a.lua:1: the exit 'n' must be"),
])
def test_mistakes_are_found_as_the_areas_load(new_game, files, problem):
    build(new_game, {**FILES, **files})
    done = tombola("check", "--areas", new_game.areas)
    assert done.returncode and problem in done.stdout + done.stderr


def test_a_ring_spoils_only_itself_in_a_running_game(new_game):
    merlin = start(new_game, '"a", "farm/hat"', {"a": box('"a"')})
    merlin.expect("look", "You see a straw hat.")
    merlin.expect('eval clone_object("a", me)', "a.lua: its contents go round in a ring")


MIXER = """daemon { functions = { mix = function(self, picks)
  local places, things = {}, {}
  local function search(place)
    places[#places + 1] = place
    for _, it in ipairs(all_inventory(place)) do
      if not is_player(it) then things[#things + 1] = it end
      if not it.currency then search(it) end
    end
  end
  for _, name in ipairs({ "farm/yard", "farm/barn" }) do search(find_object(name)) end
  if #things == 0 then return end
  local thing = things[picks[1] % #things + 1]
  if picks[3] == 0 then destruct(thing)
  elseif picks[3] == 1 then clone_object("farm/coins", places[picks[2] % #places + 1])
  elseif picks[3] == 2 and not thing.currency then walk(thing, "north")
  else move_object(thing, places[picks[2] % #places + 1]) end
end } }"""


@pytest.mark.parametrize("seed", [1, 2, 13])
def test_the_books_and_the_files_stay_right_whatever_scripts_move(new_game, seed):
    dice = random.Random(seed)
    merlin = start(new_game, '"farm/cat", "farm/chest", "farm/purse"', {
        "farm/mixer": MIXER,
        "farm/cat": CAT.format('saved = true, contents = { "farm/purse", "farm/chest" }'),
        "farm/purse": PURSE.format(f"{LISTED}, {CREATED}"),
        "farm/apple": 'thing { short = "an apple", saved = true }'})
    for _ in range(4):
        for step in range(60):
            picks = f"{dice.randrange(999)}, {dice.randrange(999)}, {dice.randrange(12)}"
            merlin.do(f'eval call_other(find_object("farm/mixer"), "mix", {{ {picks} }})')
            if step % 20 == 10:
                resets(new_game, merlin, 1)
        merlin = prove(new_game)
    assert " error " not in new_game.log() and " warning " not in new_game.log()
