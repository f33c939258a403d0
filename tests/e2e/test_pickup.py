"""Pick-up rules."""

import itertools

import pytest
from harness import flat
from play import gold
from small_world import carried, start_small, wait_for

KINDS = {"weapon": "sword", "armour": "mail", "potion": "tonic", "ammunition": "arrow",
         "container": "sack", "light": "lamp", "currency": "coin", "curio": "fossil",
         "other": "pebble"}
WORLD = {
    "village/square": """room { short = "The square", wild = true, exits = { down = "t/cellar" },
        actions = { lay = function(self, player, name) clone_object("t/" .. name, self) end } }""",
    "t/cellar": 'room { short = "The cellar", dark = true, contents = { "t/pebble" } }',
    "t/sword": 'thing { short = "a fine sword", damage = 2, worth = 4, rarity = "rare" }',
    "t/mail": 'thing { short = "a mail", armour = 1, worth = 9, rarity = "epic" }',
    "t/tonic": 'thing { short = "a tonic", names = { "brew" }, heals_hp = 5, worth = 5 }',
    "t/bow": 'thing { short = "a bow", damage = 1, ammunition = "t/arrow" }',
    "t/arrow": 'thing { short = "an arrow" }',
    "t/sack": 'thing { short = "a sack", capacity = 9 }',
    "t/lamp": 'thing { short = "a lamp", light = 1 }',
    "t/coin": 'thing { short = "a coin", currency = "gold", amount = 1 }',
    "t/fossil": 'thing { short = "a fossil", curio = true, worth = 3 }',
    "t/pebble": 'thing { short = "a pebble" }',
    "t/anvil": 'thing { short = "an anvil", weight = 100 }',
    "t/key": 'thing { short = "a key", quest_item = true, weight = 1 }',
    "t/ember": """thing { short = "an ember", quest_item = true,
        can_take = function() return "It is too hot to hold." end }""",
    "t/wisp": 'thing { short = "a wisp", lasts = 600 }',
    "t/altar": 'thing { short = "an altar", quest_item = true, fixed = true }',
    **{f"t/{name}_imp": f'monster {{ short = "an imp", max_hp = 1, damage = 1, loot = "{name}" }}'
       for name in ["sword", "key", "coin", "wisp"]},
    "t/tables": """loot_table "sword" { "t/sword" } loot_table "key" { "t/key" }
        loot_table "wisp" { "t/wisp" } loot_table "coin" { { "t/coin", qty = 7 } }""",
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def write(client, *rules):
    """Replaces the client's rules."""
    while "is gone" in client.do("pickup remove 1"):
        pass
    for number, rule in enumerate(rules, 1):
        client.expect(f"pickup {rule}", f"Rule {number}: ")


def lay(client, names):
    for name in names.split():
        client.do(f"lay {name}")


def left(client, things):
    return [each for each in things if "You would leave" in client.do(f"pickup why {each}")]


def slay(game, client, loot):
    lay(client, f"{loot}_imp")
    seen = flat(client.do("kill imp"))
    return seen if "You kill" in seen else seen + wait_for(game, client, "You kill")


def test_rules_are_listed_tidily_with_their_order_and_are_saved(game, ann):
    ann.expect("pickup", "You have no rules.", "name beats kind, kind beats rarity, rarity beats "
               "worth, and worth beats all", "the later wins")
    write(ann, "LEAVE worth<5", "take rarity rare", "leave kind weapons", "take name Fine Sword")
    ann.expect("pickup remove 2", "Rule 2 is gone.")
    game.crash().login("ann").expect(
        "pickup", "1. leave worth < 5 2. leave kind weapon 3. take name fine sword Quest")


def test_rules_decide_what_is_taken_from_a_monster(game, ann):
    slay(game, ann, "sword")
    assert carried(ann) == ["a fine sword [rare]"]
    write(ann, "leave all")
    assert "You leave it on the ground, by rule 1 (leave all)." in slay(game, ann, "sword")
    slay(game, ann, "coin")
    assert (carried(ann), gold(ann)) == (["a fine sword [rare]"], 50)
    ann = game.crash().login("ann")
    ann.expect("look", "a fine sword [rare] and 7 gold")
    ann.expect("get all", "You take the fine sword.")
    assert (carried(ann), gold(ann)) == (["2 fine swords [rare]"], 57)


def test_loot_takes_from_the_ground_what_the_rules_allow(ann):
    ann.expect("loot", "There is nothing here to take.")
    lay(ann, "sword tonic pebble coin")
    write(ann, "leave worth < 5")
    ann.expect("loot", "You take the fine sword.", "You take the tonic.", absent=["pebble"])
    assert (carried(ann), gold(ann)) == (["a fine sword [rare]", "a tonic"], 51)
    ann.expect("loot", "Your rules leave all of it.")
    write(ann)
    ann.do("down")
    ann.expect("loot", "too dark")


def test_each_kind_covers_its_own_things(ann):
    lay(ann, " ".join(KINDS.values()))
    for kind, thing in KINDS.items():
        write(ann, f"leave kind {kind}")
        assert left(ann, KINDS.values()) == [thing]


def test_names_rarities_and_worths_cover_what_they_say(ann):
    things = ["pebble", "tonic", "sword", "mail", "coin", "fossil"]
    lay(ann, " ".join(things))
    for rule, covered in {
        "name brew": "tonic", "name fine sword": "sword", "name swords": "sword", "name axe": "",
        "rarity rare": "sword", "rarity >= rare": "sword mail", "rarity > rare": "mail",
        "rarity < rare": "pebble tonic coin fossil", "rarity = legendary": "",
        "worth < 5": "pebble", "worth <= 5": "pebble tonic", "worth = 20": "sword",
        "worth > 20": "mail", "worth >= 0": "pebble tonic sword mail",
        "worth " + "5".zfill(60): "tonic", "all": " ".join(things),
    }.items():
        write(ann, f"leave {rule}")
        assert left(ann, things) == covered.split(), rule


def test_of_two_rules_the_stated_order_decides_and_why_names_it(ann):
    lay(ann, "sword")
    ann.expect("pickup why sword", "You would take the fine sword, by default")
    weakest_first = ["all", "worth > 1", "rarity = rare", "kind weapon", "name sword"]
    for weak, strong in itertools.combinations(weakest_first, 2):
        write(ann, f"leave {strong}", f"take {weak}")
        ann.expect("pickup why sword", f"leave the fine sword, by rule 1 (leave {strong}).")
        write(ann, f"leave {weak}", f"take {strong}")
        ann.expect("pickup why sword", f"take the fine sword, by rule 2 (take {strong}).")
    for alike in weakest_first:
        write(ann, f"take {alike}", f"leave {alike}")
        ann.expect("pickup why sword", f"by rule 2 (leave {alike}).")


def test_no_rule_decides_what_cannot_be_taken(ann, bob):
    lay(ann, "key_imp")
    ann.expect("pickup why imp", "you cannot take the imp")
    ann.expect("pickup why bob", "you cannot take Bob")
    ann.expect("pickup why moon", "no 'moon' here")


def test_a_quest_item_is_taken_whatever_the_rules(game, ann):
    write(ann, "leave all", "leave name key")
    slay(game, ann, "key")
    ann.expect("pickup why key", "take the key, by the rule that quest items are always taken")
    lay(ann, "key")
    ann.expect("loot", "You take the key.")
    assert carried(ann) == ["2 keys"]


def test_the_player_is_told_why_a_quest_item_stays(game, ann):
    lay(ann, "anvil")
    ann.do("get anvil")
    seen = slay(game, ann, "key")
    assert "You cannot carry the key as well" in seen and "It lies on the ground." in seen
    lay(ann, "ember altar")
    ann.expect("loot", "You cannot carry the key as well", "It is too hot to hold.",
               "You cannot take the altar.")
    assert carried(ann) == ["an anvil"]


def test_a_bad_rule_is_refused_with_the_way_to_write_it(ann):
    for line, refusal in [
        ("grab all", "A rule is 'take' or 'leave'"), ("take", "A rule is"),
        ("take name", "A rule is"), ("take all swords", "A rule is"), ("take size 3", "A rule is"),
        ("take kind hat", "The kinds are weapon,"), ("take rarity > shiny", "The rarities are"),
        ("take rarity >=", "The rarities are"), ("take worth < -1", "is negative"),
        ("take worth <", "worth < 10"), ("take worth < lots", "worth < 10"),
        ("take worth < " + "9" * 20, "worth < 10"), ("take name " + "x" * 61, "too long"),
        ("remove 1", "You have no rule 1."),
    ]:
        ann.expect(f"pickup {line}", refusal)
    ann.expect("pickup", "You have no rules.")
    write(ann, *["take all"] * 30)
    ann.expect("pickup leave all", "the limit is 30 rules")


def test_timed_loot_that_was_left_starts_its_clock_when_it_is_taken(game, ann):
    write(ann, "leave all")
    ann.do("lay wisp_imp")
    if "You leave it" not in ann.do("kill imp"):
        wait_for(game, ann, "You leave it")
    ann.expect("get wisp", "It is yours for 10m")
    ann.expect("inventory", "a wisp (", "left)")
    ann.do("drop wisp")
    ann.expect("get wisp", "You take", absent=["It is yours"])
