"""Light, containers, weight, and the ways of naming things."""

import pytest
from small_world import carried, start_small, wait

WORLD = {
    "village/square": """room { short = "The square",
        exits = { down = "t/cave", east = "t/forge" },
        contents = { "t/torch", "t/torch", "t/torch", "t/sack", "t/box", "t/red", "t/blue",
                     "t/post" } }""",
    "t/cave": """room { short = "The cave", long = "It drips.", dark = true,
        exits = { up = "village/square" }, details = { moss = "It is pale." },
        contents = { "t/red" } }""",
    "t/forge": """room { short = "The forge", exits = { west = "village/square" },
        contents = { "t/anvil", "t/anvil", "t/lamp" } }""",
    "t/torch": 'thing { short = "a torch", weight = 2, light = 1, fuel = 600 }',
    "t/lamp": 'thing { short = "a lamp", light = 1 }',
    "t/sack": 'thing { short = "a sack", weight = 1, capacity = 5 }',
    "t/box": 'thing { short = "a box", weight = 1, capacity = 90 }',
    "t/red": 'thing { short = "a red sword", damage = 1, weight = 3 }',
    "t/blue": 'thing { short = "a blue sword", damage = 1, weight = 3 }',
    "t/anvil": 'thing { short = "an anvil", weight = 60 }',
    "t/post": 'thing { short = "a post", fixed = true }',
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def test_darkness_hides_all_but_the_exits_and_what_is_carried(ann):
    ann.do("get torch")
    ann.expect("exits", "down Darkness")
    ann.expect("down", "too dark", "Exits: up.", absent=["drips", "sword"])
    for line in "look moss", "look sword", "get sword", "read moss":
        ann.expect(line, "too dark")
    ann.expect("get all", "too dark to find anything")
    ann.expect("look torch", "burns for 10m")
    ann.expect("light torch", "You light a torch.", "It drips.", "a red sword")
    ann.expect("look moss", "It is pale.")
    ann.expect("light torch", "alight already")


def test_a_light_serves_the_room_from_a_hand_or_the_floor_but_not_from_a_bag(ann, bob):
    for line in "get sack", "east", "get lamp", "west", "down":
        ann.do(line)
    ann.expect("douse lamp", "It will not go out.")
    ann.expect("light sack", "You cannot light the sack.")
    bob.expect("down", "It drips.")
    ann.do("put lamp in sack")
    bob.expect("look", "too dark")
    for line in "get lamp from sack", "drop lamp", "up":
        ann.do(line)
    bob.expect("look", "a lamp (shining)")


def test_a_torch_warns_and_burns_out(game, ann):
    for line in "get torch", "light torch", "down":
        ann.do(line)
    assert "The torch will burn out in" in wait(game, ann, 310)
    assert "The torch gutters, and burns out." in wait(game, ann, 290)
    ann.expect("look", "too dark")
    assert carried(ann) == []


def test_a_doused_torch_keeps_the_rest_of_its_fuel(game, ann):
    ann.do("get torch")
    ann.expect("douse torch", "It is not alight.")
    ann.do("light torch")
    wait(game, ann, 420)
    ann.expect("douse torch", "You put out the torch.")
    wait(game, ann, 600)
    ann = game.crash().login("ann")
    ann.expect("down", "too dark")
    ann.expect("light torch", "It drips.")
    assert "burns out" not in wait(game, ann, 90)
    assert "burns out" in wait(game, ann, 90)


def test_a_torch_burns_on_while_its_owner_is_away(game, ann):
    for line in "get 2 torches", "light torch":
        ann.do(line)
    ann.quit()
    game.skip(601)
    assert carried(game.login("ann")) == ["a torch"]


def test_a_container_holds_up_to_its_capacity(ann):
    ann.do("get all")
    ann.expect("put all torches in sack", "You put 2 torches in the sack.", "no room in the sack")
    ann.expect("look in sack", "It holds 2 torches.")
    ann.expect("put torch in sword", "You cannot put things in the red sword.")
    ann.expect("get sword from sack", "nothing like that in the sack")
    ann.expect("get torch from post", "You cannot take things from the post.")
    ann.expect("get all from sack", "You take 2 torches from the sack.")
    ann.expect("look sack", "It holds nothing.")
    assert "3 torches" in carried(ann)


def test_no_bag_goes_inside_itself(ann):
    ann.do("get all")
    ann.expect("put sack in sack", "You cannot put the sack inside itself.")
    ann.do("wield red")
    ann.expect("put all in box", "You put the sack in the box.", absent=["itself"])
    assert carried(ann) == ["a box", "a red sword (wielded)"]
    ann.expect("put box in sack", "which is inside it")


def test_bags_nest_only_so_deep(game, wizard):
    wizard.do("clone t/box")
    for _ in range(80):
        wizard.do("clone t/box")
        if "You put" not in (text := wizard.do("put box in 2.box")):
            break
    assert "the limit is 4 deep" in text
    assert carried(game.crash().admin()) == ["2 boxes"]


def test_what_is_put_in_a_container_that_a_reset_made_is_kept(game, ann):
    ann.do("get torch")
    ann.expect("put torch in sack", "You put")
    game.crash().login("ann").expect("look sack", "It holds a torch.")


def test_containers_keep_their_contents_across_a_crash(game, ann):
    for line in ("get all", "put torch in sack", "put sack in box", "east", "drop box",
                 "put blue sword in box"):
        ann.do(line)
    ann = game.crash().login("ann")
    ann.expect("look box", "It holds a sack and a blue sword.")
    ann.do("get sack from box")
    ann = game.crash().login("ann")
    ann.expect("look sack", "It holds a torch.")
    ann.expect("look box", "It holds a blue sword.")
    game.stop()
    game.check()


def test_the_weight_limit_counts_what_is_in_bags_and_what_is_given(ann, bob):
    for line in "get box", "east", "get anvil", "put anvil in box":
        ann.do(line)
    ann.expect("get all", "You cannot carry the anvil as well", "You take the lamp.")
    ann.expect("i", "weight 61 of 100")
    bob.do("east")
    bob.expect("get anvil", "You take the anvil.")
    ann.expect("give box to bob", "Bob cannot carry the box as well")
    ann.expect("get anvil from box", "You take the anvil from the box.")
    assert carried(ann) == ["a box", "a lamp (shining)", "an anvil"]
    assert carried(bob) == ["an anvil"]


def test_like_things_stack_and_are_moved_by_the_count(ann):
    ann.expect("look", "3 torches")
    ann.expect("get all", absent=["post"])
    ann.expect("get all", "There is nothing here to take.")
    ann.expect("get post", "You cannot take the post.")
    for count in "0", "-1", "1.5":
        ann.expect(f"drop {count} torches", f"You have no '{count} torches'.")
    ann.expect("drop 2 torches", "You drop 2 torches.")
    ann.expect("look", "2 torches")
    ann.do(f"get {'9' * 30} torches")
    ann.do("light torch")
    lit, unlit = [line for line in carried(ann) if "torch" in line]
    assert lit.startswith("a torch (lit, ") and unlit == "2 torches"


@pytest.mark.parametrize("phrase", ["2.sword", "sword 2", "blue", "the BLUE sword"])
def test_the_second_of_two_can_be_named(ann, phrase):
    ann.expect(f"get {phrase}", "You take the blue sword.")
    assert carried(ann) == ["a blue sword"]


def test_an_ordinal_that_names_nothing_takes_nothing(ann):
    for phrase in "3.sword", "sword 3", "0.sword", "sword 0", "sword -1", f"{'9' * 30}.sword":
        ann.expect(f"get {phrase}", f"You see no '{phrase}' here.")
    ann.expect(f"get sword {-2**63}", "You see no")
    assert carried(ann) == []
