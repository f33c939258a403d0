"""Bags in bags, by command and by script."""

import pytest
from small_world import carried, start_small

BAGS = ["purse", "pouch", "sack", "crate", "trunk"]
WORLD = {
    "village/square": """
      local function find(name, place)
        for _, each in ipairs(all_inventory(place)) do
          local found = blueprint_of(each) == "t/" .. name and each or find(name, each)
          if found then return found end
        end
      end
      room { short = "The square",
        actions = {
          make = function(self, player, name) clone_object("t/" .. name, player) end,
          stow = function(self, player, text)
            local before, after = text:find(" in ")
            local thing, bag = text:sub(1, before - 1), text:sub(after + 1)
            give_currency(player, 1, "gold", "stowing")
            move_object(find(thing, self), find(bag, self))
            tell(player, "Stowed.")
          end,
          conjure = function(self, player, bag)
            clone_object("t/purse", find(bag, self))
            tell(player, "Conjured.")
          end,
        } }""",
    **{f"t/{bag}": f'thing {{ short = "a {bag}", capacity = 20, weight = 1 }}' for bag in BAGS},
    "t/brick": 'thing { short = "a brick", weight = 15 }',
    "t/pebble": 'thing { short = "a pebble" }',
    "t/doll": 'thing { short = "a doll" }',
}
TOO_DEEP = "too many bags in bags: the limit is 4 deep"


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


@pytest.fixture
def ann(game):
    ann = game.create("ann")
    for name in [*BAGS, "pebble", "doll"]:
        ann.do(f"make {name}")
    return ann


def nest(client, verb, bags):
    for inner, outer in zip(bags, bags[1:]):
        client.expect(f"{verb} {inner} in {outer}", "You put" if verb == "put" else "Stowed.")


@pytest.mark.parametrize("verb", ["put", "stow"])
def test_a_bag_cannot_go_into_itself(ann, verb):
    ann.expect(f"{verb} sack in sack", "inside itself", absent=["You put", "Stowed"])
    assert "a sack" in carried(ann)


def test_putting_everything_in_a_bag_spares_the_bag(ann):
    ann.expect("put all in sack", "You put the trunk in the sack.", absent=["itself"])
    assert carried(ann) == ["a sack"]


@pytest.mark.parametrize("inner", BAGS[:3])
def test_a_bag_cannot_go_into_one_that_it_holds_at_any_depth(game, ann, inner):
    ann.do("make brick")
    nest(ann, "put", ["brick", *BAGS[:4]])
    ann.expect(f"stow crate in {inner}", f"the crate into the {inner}, which is inside it",
               absent=["Stowed"])
    ann.expect(f"put crate in {inner}", f"the crate into the {inner}, which is inside it",
               absent=["You put"])
    ann = game.crash().login("ann")
    assert ann.score()["gold"] == 50
    ann.expect("look crate", "It holds a sack.")


@pytest.mark.parametrize("verb", ["put", "stow"])
def test_bags_nest_four_deep_and_no_more(game, ann, verb):
    nest(ann, verb, ["pebble", *BAGS[:4]])
    ann = game.crash().login("ann")
    ann.expect(f"{verb} crate in trunk", TOO_DEEP, absent=["You put", "Stowed"])
    ann.do("drop trunk")
    ann.expect(f"{verb} crate in trunk", TOO_DEEP)
    ann.expect("get sack from crate", "You take")
    nest(ann, verb, ["sack", "trunk"])


def test_a_script_counts_the_bags_around_the_destination_too(ann):
    nest(ann, "put", BAGS[:2])
    nest(ann, "put", BAGS[2:])
    ann.expect("stow pouch in sack", TOO_DEEP)
    ann.expect("stow pouch in crate", "Stowed.")
    ann.expect("stow pebble in purse", "Stowed.")
    ann.expect("conjure purse", TOO_DEEP, absent=["Conjured"])
    ann.expect("conjure pouch", "Conjured.")


def test_a_thing_between_two_bags_hides_neither(ann):
    nest(ann, "stow", ["purse", "pouch", "doll", "sack", "crate"])
    ann.expect("put crate in trunk", TOO_DEEP)
    ann.expect("stow crate in purse", "which is inside it")


def test_a_full_nest_can_still_change_hands(ann, bob):
    nest(ann, "put", BAGS[:4])
    ann.expect("give crate to bob", "You give")
    bob.expect("drop crate", "You drop")
    ann.expect("get crate", "You take")
