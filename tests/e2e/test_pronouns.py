"""`it` and `them`, several containers of one name, and ways named by where they lead."""

import pytest
from small_world import carried, start_small

THINGS = {
    "bead": 'short = "a bead", long = "Glass.", worth = 2',
    "hat": 'short = "a red hat", slot = "head", armour = 1, worth = 2',
    "cap": 'short = "a blue hat", slot = "head", armour = 1, worth = 4',
    "tin": 'short = "a tin with a hole in it"',
    "sack": 'short = "a sack", capacity = 9',
    "box": 'short = "a box", capacity = 9, closed = true',
    "key": 'short = "a key"',
    "bun": 'short = "a bun", edible = true',
    "torch": 'short = "a torch", light = 1, fuel = 600',
    "safe": """short = "a safe", fixed = true, capacity = 9, closed = true, locked = true,
        key = "t/key", contents = { "t/pearl" }""",
    "pearl": 'short = "a pearl", long = "Round.", text = "Tiny.", edible = true, worth = 2',
    "zoe": """short = "Zoë", long = "Tall.", fixed = true, replies = { help = "Gladly." },
        on_pay = function(_, player) tell(player, "Ta.") end""",
    "nosy": """short = "a nose", actions = { put = { syntax = "<something...> in <item>",
        run = function() decline() end } }""",
}

WORLD = {f"t/{name}": f"thing {{ {keys} }}" for name, keys in THINGS.items()} | {
    "village/square": """room { inherit = "trade/shop", short = "The store", buys = true,
        stock = { "t/cap", "t/bead" }, contents = { "t/safe", "t/zoe" },
        details = { sign = "No credit." },
        exits = { north = { to = "t/cafe", door = "café door", closed = true }, east = "t/bank",
          west = { to = function() return "t/bank" end }, south = { to = "t/vault", hidden = true },
          up = "t/loft" },
        actions = { make = function(_, player, names)
          for _, name in ipairs(split(names)) do clone_object("t/" .. name, player) end
        end } }""",
    "t/cafe": """room { short = "The Tearoom",
        exits = { south = { to = "village/square", door = "café door" } } }""",
    "t/bank": 'room { short = "The old bank", exits = { west = "village/square" } }',
    "t/loft": 'room { short = "The old loft", exits = { down = "village/square" } }',
    "t/vault": 'room { short = "The vault", exits = { north = "village/square" } }',
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def test_it_is_the_very_thing_that_was_last_named(ann):
    ann.do("make hat")
    ann.expect("buy hat;wear it;remove IT;drop it", "put on the blue hat", "take off the blue hat",
               "drop the blue hat")
    ann.expect("wear it;e;w;get it", "You have no", "You take the blue hat")
    ann.expect("look first hat;sell it", "You sell the red hat")


def test_them_is_all_that_were(ann):
    ann.do("make bead sack")
    ann.expect("buy 3 beads;put them in sack", "You put 3 beads")
    ann.expect("get beads from sack;drop 2 of them;get them", "You drop 2 beads", "take 2 beads")


@pytest.mark.parametrize("miss", ["get spoon", "look spoon", "look sign", "buy spoon", "eat spoon",
                                  "get spoon from sack"])
def test_a_name_that_fits_no_thing_leaves_no_it(ann, miss):
    ann.do("make bead tin sack")
    ann.expect(f"look bead;{miss};drop it", "You have no 'it'")


def test_it_serves_the_verbs_that_look_for_themselves(ann):
    ann.do("make key bun torch")
    ann.expect("open safe;unlock it;open it;get all from it;read it;eat it", "is locked",
               "You unlock the safe", "You open the safe", "take the pearl", "Tiny.",
               "You eat the pearl")
    ann.expect("light torch;douse it;light it", "You put out the torch", absent=["no 'it'"])
    ann.expect("look cafe door;open it;close it", "You open the café door", "You close the café")
    assert ann.do("look sign;read it").count("No credit.") == 2


def test_a_taker_that_declines_does_not_change_it(ann):
    ann.do("make nosy bead sack")
    ann.expect("look bead;put it in sack", "You put the bead in the sack")


def test_people_are_remembered_apart_and_by_each_player(ann, bob):
    ann.do("make bead bun")
    ann.expect("look zoe;look bead;ask her for help", "Gladly.")
    ann.expect("look bob;look bead;give it to him;give him bun", "a bead to Bob", "a bun to Bob")
    bob.expect("drop it", "You have no 'it'")


def test_any_container_of_the_name_will_do(ann):
    ann.do("make sack sack box box bead bead bead bead")
    ann.expect("put bead in sack 2;get bead from sack 1", "nothing like that in the sack")
    ann.expect("get bead from sack", "You take the bead from the sack")
    ann.expect("open box 2;put bead in box", "You put the bead in the box")
    ann.expect("get bead from box", "You take the bead from the box")
    ann.do("put 2 beads in sack 1;put 2 beads in sack 2")
    ann.do("get bead from sacks")
    assert "a bead" in carried(ann)
    ann.do("get all from sacks")
    assert "4 beads" in carried(ann)


@pytest.mark.parametrize("line", [
    "get {}", "get {} from safe", "get {} from box", "get {} from all", "look {}", "read {}",
    "eat {}", "drop {}", "sell {}", "value {}", "give {} to zoe", "put {} in sack", "odds {}"])
def test_nothing_is_found_in_what_is_closed(ann, line):
    ann.do("make box pearl sack")
    ann.do("open box;put pearl in box;close box")
    assert ann.do(line.format("pearl")) == ann.do(line.format("spoon")).replace("spoon", "pearl")


def test_what_is_in_an_open_container_is_pointed_out(ann):
    ann.do("make sack bead")
    ann.expect("put bead in sack;sell bead", "You have no 'bead'. There is a bead in the sack.")
    ann.expect("drop sack;get bead", "here. There is a bead in the sack.")


def test_money_needs_an_amount(ann):
    for line in ["drop gold", "give all my gold to zoe", "give a coin to zoe"]:
        ann.expect(line, "Say how much, as in '1 gold'.")
    ann.expect("pay zoe 2 gold", "Ta.")


def test_the_only_person_here_needs_no_name(ann):
    ann.expect("ask about help", "Gladly.")
    ann.expect("e;talk", "You see no 'person' here.")


def test_a_way_is_named_by_its_door_or_by_what_is_seen_beyond(ann):
    ann.expect("go to the bank;w", "The old bank", "The store")
    ann.expect("go to old", "Which way do you mean: east or up?")
    ann.expect("enter cafe;e", "The café door is closed", "was not run")
    for unseen in ["vault", "tearoom"]:
        ann.expect(f"go {unseen}", f"There is no way called '{unseen}'")
    ann.expect("open door;enter the tearoom;go through door", "The Tearoom", "The store")


def test_the_map_stops_at_closed_computed_and_hidden_exits(ann):
    assert ann.do("map").splitlines()[1:-1] == [
        "    [?]",
        "     |",
        "[?]-[@]-[ ]",
        "North is up. [@] you, [?] unknown.",
        "  north  Unknown",
        "  east   The old bank",
        "  west   Unknown",
    ]
    ann.expect("open door;map", "north The Tearoom", absent=["vault"])
