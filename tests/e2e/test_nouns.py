"""Things are found by their names as players type them."""

import pytest
from play import gold
from small_world import carried, start_small

THINGS = {
    "potion": 'short = "a potion", worth = 10',
    "knife": 'short = "a knife"',
    "paperknife": 'short = "a paperknife"',
    "mouse": 'short = "a clockwork mouse"',
    "arrow": 'short = "an arrow", names = { "arrows", "shaft" }',
    "gaiters": 'short = "a pair of gaiters", names = { "gaiter" }',
    "boots": 'short = "old boots", names = { "boot" }',
    "hat": 'short = "a poacher\'s hat", long = "Felt.", slot = "head", armour = 1',
    "cap": 'short = "a miller’s cap", long = "Floury."',
    "epee": 'short = "an Épée", long = "Thin.", worth = 4',
    "horn": 'short = "an Øl horn", long = "Curved."',
    "ship": 'short = "a ship in a bottle", long = "Rigged."',
    "bottle": 'short = "a bottle", long = "Empty.", capacity = 9',
    "key": 'short = "a key to the crypt"',
    "letter": 'short = "a letter from home", long = "Dear Ann."',
    "pole": 'short = "a 10 foot pole", worth = 2',
    "rod": 'short = "a 6-foot rod", worth = 2',
    "axe": 'short = "a two handed axe"',
    "sack": 'short = "a sack", capacity = 50',
    "case": 'short = "a case of potions"',
    "eel": """short = function() return "a wet " .. ("eel"):lower() end, actions = {
        put = { syntax = "<something...> in <item>", run = function() decline() end } }""",
    "note": 'short = "a blank note"',
    "memo": 'short = "a scrawled note", text = "Buy eggs."',
}

WORLD = {f"t/{name}": f"thing {{ {keys} }}" for name, keys in THINGS.items()} | {
    "village/square": """room { inherit = "trade/shop", short = "The store", buys = true,
        stock = { "t/pole", "t/rod", "t/epee", "t/potion" }, contents = { "t/sexton" },
        details = { ["café, miller's door"] = "Shut.", flags = "Limp.", niche = "Dusty." },
        actions = {
          make = function(_, player, names)
            for _, name in ipairs(split(names)) do clone_object("t/" .. name, player) end
          end,
          find = function(_, player, phrase)
            local found = present(phrase, player)
            tell(player, found and blueprint_of(found) or "nothing")
          end,
          tie = { syntax = "<item> to <thing>", run = function(_, player, args)
            tell(player, blueprint_of(args.item) .. " + " .. blueprint_of(args.thing))
          end },
          label = { syntax = "<item> <text...>", run = function(_, player, args)
            tell(player, blueprint_of(args.item) .. " = " .. args.text .. ".")
          end },
          saw = { syntax = "<n> <item> | <item>", run = function(_, player, args)
            tell(player, blueprint_of(args.item) .. " into " .. (args.n or "two"))
          end },
          rhyme = { syntax = "<a...> in <b...> in <c...> in <d...> end", run = function() end },
        } }""",
    "t/sexton": """thing { short = "the sexton", fixed = true,
        on_give = function(_, player, thing) tell(player, "Ah, " .. blueprint_of(thing)) end }""",
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


@pytest.mark.parametrize("name, typed, told", [
    ("potion", "potions", "2 potions"),
    ("knife", "knives", "2 knives"),
    ("knife", "knifes", "2 knives"),
    ("paperknife", "paperknives", "2 paperknives"),
    ("mouse", "the clockwork mice", "2 clockwork mice"),
    ("key", "keys to the crypt", "2 keys to the crypt"),
    ("key", "keys", "2 keys to the crypt"),
    ("arrow", "arrows", "2 arrows"),
    ("arrow", "shafts", "2 arrows"),
    ("gaiters", "pairs of gaiters", "2 pairs of gaiters"),
    ("gaiters", "gaiters", "the pair of gaiters"),
    ("boots", "boots", "old boots."),
    ("potion", "all of the potions", "2 potions"),
    ("potion", "two potions", "2 potions"),
    ("potion", "one of my potions", "the potion"),
    ("potion", "second potion", "the potion"),
    ("potion", "2nd potion", "the potion"),
    ("pole", "10 foot pole", "the 10 foot pole"),
    ("pole", "10-foot pole", "the 10 foot pole"),
    ("pole", "10 foot poles", "2 10 foot poles"),
    ("pole", "2 10 foot poles", "2 10 foot poles"),
    ("pole", "10 poles", "2 10 foot poles"),
    ("axe", "two handed axe", "the two handed axe"),
])
def test_one_or_both_of_two_are_dropped_and_taken(ann, name, typed, told):
    ann.do(f"make {name} {name}")
    ann.expect(f"drop {typed}", f"You drop {told}")
    ann.do("drop all")
    ann.expect(f"get {typed}", f"You take {told}")


def test_a_plural_serves_any_verb(ann):
    ann.do("make case potion potion potion")
    ann.expect("value potions", "would pay 15 gold for 3 potions")
    ann.expect("look potions", "potion", absent=["case", "You see no"])
    ann.expect("sell potions", "You sell 3 potions for 15 gold")
    assert carried(ann) == ["a case of potions"]
    ann.expect("drop potions", "You drop the case of potions")


@pytest.mark.parametrize("typed, seen", [
    ("poacher’s hat", "Felt."), ("POACHERS HAT", "Felt."), ("poacher hat", "Felt."),
    ("poacher`s", "Felt."), ("hat.", "Felt."), ("miller's cap", "Floury."),
    ("epee", "Thin."), ("épée", "Thin."), ("ÉPÉE", "Thin."), ("e\u0301pe\u0301e", "Thin."),
    ("ol horn", "Curved."), ("cafe", "Shut."), ("the CAFÉ", "Shut."), ("miller’s door", "Shut."),
    ("flag", "Limp."), ("niches", "Dusty."), ("?", "You see no '?'"), ("ep", "You see no 'ep'"),
])
def test_case_accents_and_apostrophes_make_no_difference(ann, typed, seen):
    ann.do("make hat cap epee horn")
    ann.expect(f"look {typed}", seen)


def test_wares_and_scripts_fold_too(ann):
    ann.expect("buy EPEE", "You buy an Épée")
    ann.expect("find épee", "t/epee")
    ann.expect("list épée", "Thin.")


def test_a_name_may_hold_the_commands_own_words(ann, bob):
    ann.do("make ship sack key key letter")
    assert "2 keys to the crypt" in carried(ann)
    ann.expect("put ship in a bottle in sack", "You put the ship in a bottle in the sack")
    ann.expect("give key to the crypt to bob", "You give a key to the crypt to Bob")
    ann.expect("give key to the crypt to nobody", "You see no 'nobody' here")
    ann.expect("give to bob", absent=["You give"])
    ann.expect("give bob key to the crypt", "You give a key to the crypt to Bob")
    ann.do("drop letter from home")
    ann.expect("get letter from home", "You take the letter from home.")
    ann.do("put letter from home into sack")
    ann.expect("get letter from home from sack", "You take the letter from home from the sack")


def test_a_things_own_noun_beats_a_word_that_follows_anothers(ann):
    ann.do("make ship")
    ann.expect("look bottle", "Rigged.")
    ann.do("make bottle")
    ann.expect("look bottle", "Empty.")
    ann.expect("put ship in bottle", "You put the ship in a bottle in the bottle")


def test_a_scripts_syntax_is_split_in_each_way_too(ann):
    ann.do("make key letter ship pole")
    ann.expect("tie key to the crypt to letter from home", "t/key + t/letter")
    ann.expect("tie letter to key to the crypt", "t/letter + t/key")
    ann.expect("label ship in a bottle the Mary Ann", "t/ship = the Mary Ann.")
    ann.expect("label ship a ship of mine", "t/ship = a ship of mine.")
    ann.expect("saw 10 foot pole", "t/pole into two")
    ann.expect("saw 3 10 foot pole", "t/pole into 3")


@pytest.mark.parametrize("typed, told, cost", [
    ("10 foot pole", "a 10 foot pole", 2), ("2 10 foot poles", "2 10 foot poles", 4),
    ("10 poles", "10 10 foot poles", 20), ("6-foot rod", "a 6-foot rod", 2),
    ("two potions", "2 potions", 20), ("potions", "a potion", 10),
])
def test_a_number_in_a_wares_name_is_no_count(ann, typed, told, cost):
    ann.expect(f"buy {typed}", f"You buy {told} for {cost} gold")
    assert gold(ann) == 50 - cost


def test_a_gift_and_its_receiver_come_in_either_order(ann, bob):
    ann.do("make knife knife knife potion")
    ann.expect("give knife sexton", "Ah, t/knife")
    ann.expect("give knife nobody", "You see no 'nobody' here")
    ann.do("drop knife")
    ann.expect("give knife bob", "You give a knife to Bob")
    ann.expect("give bob potion", "You give a potion to Bob")
    ann.expect("give 5 gold bob", "You give 5 gold to Bob")
    ann.expect("give potion to bob", "You have no 'potion'")


def test_verbs_of_two_words(ann):
    ann.do("make knife hat sack")
    for down, up in [("put down knife", "pick up knife"), ("put the knife down", "pick knife up")]:
        ann.expect(down, "You drop the knife")
        ann.expect(up, "You take the knife")
    ann.expect("put on hat", "You put on")
    ann.expect("take hat off", "You take off")
    ann.expect("put hat on", "You put on")
    ann.do("put knife in sack")
    ann.expect("take knife out of sack", "You take the knife from the sack")
    ann.expect("pick up spoon", "You see no 'spoon' here")


def test_lists_and_exceptions(ann, bob):
    ann.do("make knife potion potion sack sack hat")
    for line in ["drop knife and spoon", "drop all but spoon"]:
        ann.expect(line, absent=["You drop"])
    ann.expect("drop knife, hat and 2 potions", "the knife", "hat", "2 potions")
    ann.expect("grab everything except potions", "the knife", "hat", absent=["potion"])
    ann.expect("give knife and hat to bob", "a knife to Bob", "hat to Bob")
    ann.do("make key")
    ann.do("drop all but sack")
    assert carried(ann) == ["2 sacks"]


def test_money_in_words(ann, bob):
    ann.expect("drop 5 gold coins", "You drop 5 gold.")
    ann.expect("give five gold pieces to bob", "You give 5 gold to Bob")
    ann.expect("give bob Two coins", "You give 2 gold to Bob")
    assert gold(ann) == 38


def test_the_same_name_twice_means_two_things(ann):
    ann.do("make sack")
    ann.expect("put sack in sack", "inside itself")
    ann.do("make sack")
    ann.expect("put 1.sack in 1.sack", "inside itself")
    for line in ["put sack in sack", "put sack in sack 1"]:
        ann.expect(line, "You put the sack in the sack")
        ann.expect("get sack from sack", "You take the sack from the sack")


def test_a_name_that_a_script_gives_serves_each_taker_of_the_line(ann):
    ann.do("make eel eel sack")
    ann.expect("put eels in sack", "You put 2 wet eels in the sack")


def test_a_blank_note_hides_no_written_one(ann):
    ann.do("make note memo letter")
    ann.expect("read note", "Buy eggs.")
    ann.expect("read letter", "Dear Ann.")


@pytest.mark.parametrize("verb, told", [("put", "You have no 'in'"), ("rhyme", "like this")])
@pytest.mark.parametrize("words", [150, 1300])
def test_a_line_of_joining_words_is_refused(ann, verb, told, words):
    ann.do("make ship sack")
    ann.expect(verb + " in" * words, told)
