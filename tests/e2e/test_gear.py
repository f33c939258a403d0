"""Rarity, set bonuses and ammunition."""

import re

import pytest
from harness import flat
from play import create, gold, win
from small_world import carried, start_small, wait, wait_for

TIERS = {  # colour, damage from 20, armour from 10, worth from 2
    "uncommon": (32, 23, 11, 4), "rare": (36, 27, 13, 10),
    "epic": (35, 32, 16, 24), "legendary": (33, 40, 20, 60),
}
WORLD = {
    "village/square": """room { short = "The square", wild = true,
        contents = { "t/dummy", "t/idol", "t/sack" },
        exits = { east = "t/booth", west = "t/store" },
        actions = {
          make = function(self, player, name) clone_object("t/" .. name, player) end,
          call = function(self, player, name) clone_object("t/" .. name, self) end,
        } }""",
    "t/booth": 'room { inherit = "raffle/shop", short = "The booth", contents = { "t/board" } }',
    "t/board": 'thing { inherit = "raffle/board", short = "a board" }',
    "t/store": """room { inherit = "trade/shop", short = "The store", buys = true,
        stock = { "t/rare" } }""",
    "t/common": 'thing { short = "a sword", damage = 20, worth = 2 }',
    **{f"t/{tier}": f'thing {{ inherit = "t/common", rarity = "{tier}" }}' for tier in TIERS},
    **{f"t/{tier}_mail": f'thing {{ short = "a mail", armour = 10, rarity = "{tier}" }}'
       for tier in TIERS},
    "t/idol": 'thing { short = "an idol", here = "An idol squats here.", rarity = "epic" }',
    "t/sack": 'thing { short = "a sack", capacity = 50 }',
    "t/prize": 'prize "sword" { like = "t/rare" }',
    "t/dull": 'prize "dull" { like = "t/common" }',
    "t/tables": 'loot_table "swords" { "t/rare" }',
    "t/knight": 'monster { short = "a knight", max_hp = 1, damage = 1, loot = "swords" }',
    "t/gnat": 'monster { short = "a gnat", max_hp = 1, damage = 1 }',
    "t/dummy": 'monster { short = "a dummy", max_hp = 900000, damage = 1 }',

    "t/hat": 'thing { short = "a hat", slot = "head" }',
    "t/cape": 'thing { short = "a cape", slot = "cloak" }',
    "t/boots": 'prize "boots" { short = "a boot", slot = "feet", rarity = "rare", lasts = 600 }',
    "t/buckler": 'thing { inherit = "t/hat", short = "a buckler", slot = "shield" }',
    "t/set": """item_set "Sunday Best" { pieces = { "t/hat", "t/cape", "t/boots" },
        bonuses = { [2] = { armour = 3 }, [3] = { damage = 5, thorns = 2 } } }""",

    "t/arrow": 'thing { short = "an arrow", stack = 6 }',
    "t/stone": 'thing { short = "a stone", stack = 1 }',
    "t/bow": 'thing { short = "a bow", damage = 100, keen = 100, ammunition = "t/arrow" }',
    "t/sling": 'thing { short = "a sling", damage = 5, ammunition = "t/stone" }',
    "t/knife": 'thing { short = "a knife", damage = 100, ammunition = "t/knife", stack = 3 }',
    "t/bracer": 'thing { short = "a bracer", slot = "shield", damage = 2 }',
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def make(client, names):
    for name in names.split():
        client.do(f"make {name}")


def might(client):
    return tuple(map(int, re.search(r"Attack (\d+), armour (\d+)", client.do("score")).groups()))


def raw(client, line):
    client.write(line.encode() + b"\r\n")
    return client.raw_reply().decode(errors="ignore")


def colour_of(text, words):
    """The number of the colour in which the words are written, or None."""
    codes = ";".join(re.findall(r"\x1b\[([\d;]*)m", text[:text.index(words)])).split(";")
    last = [code for code in codes if code in ("", "0") or code.startswith("3")][-1:]
    return int(last[0]) if last and last[0].startswith("3") else None


def slay(game, client, monster="gnat"):
    client.do(f"call {monster}")
    seen = flat(client.do(f"kill {monster}"))
    return seen if "You kill" in seen else seen + wait_for(game, client, "You kill")


def count(client, word):
    lines = [line for line in carried(client) if word in line]
    return sum(int(line.split()[0]) if line[0].isdigit() else 1 for line in lines)


@pytest.mark.parametrize("tier", TIERS)
def test_a_tier_has_a_colour_and_a_word_and_sets_power_and_worth(ann, tier):
    colour, damage, armour, worth = TIERS[tier]
    make(ann, f"{tier} {tier}_mail")
    assert colour_of(raw(ann, "i"), f"a sword [{tier}]") == colour
    ann.do("colour off")
    plain = raw(ann, "i")
    assert f"a sword [{tier}]" in plain and "\x1b" not in plain
    ann.expect("look sword", f"Damage {damage}.", f"[{tier}]")
    ann.do("wield sword")
    ann.do("wear mail")
    assert might(ann) == (4 + damage, armour)
    ann.do("west")
    ann.expect("sell sword", f"for {worth // 2} gold")


def test_a_common_thing_is_unmarked_and_does_not_stack_with_a_rare_one(ann):
    make(ann, "common common rare")
    assert carried(ann) == ["2 swords", "a sword [rare]"]
    assert colour_of(raw(ann, "i"), "2 swords") is None
    ann.expect("look sword", "Damage 20.", absent=["tier"])


def test_a_thing_can_be_named_by_its_tier(ann):
    make(ann, "common rare epic")
    ann.do("wield rare sword")
    ann.do("drop a sword [epic]")
    assert carried(ann) == ["a sword", "a sword [rare] (wielded)"]
    ann.do("west")
    ann.expect("buy epic sword", "no 'epic sword' for sale")
    ann.expect("buy a sword [rare]", "You buy a sword [rare]")


def test_the_tier_is_shown_wherever_a_thing_is_listed(game, ann, bob):
    ann.expect("look", "An idol squats here. [epic]")
    ann.expect("consider dummy", absent=["["])
    ann.expect("odds swords", "a sword [rare]")
    assert "You find a sword [rare]." in slay(game, ann, "knight")
    ann.do("wield sword")
    ann.expect("equipment", "a sword [rare] (wielded)", "damage 27")
    bob.expect("look ann", "a sword [rare] (wielded)")
    ann.do("drop sword")
    ann.expect("look", "a sword [rare]")
    for line in ["get sword", "get sack", "put sword in sack"]:
        ann.do(line)
    ann.expect("look sack", "It holds a sword [rare].")
    ann.do("west")
    ann.expect("list", "a sword [rare] 10 gold damage 27")
    ann.expect("list sword", "[rare]", "It costs 10 gold.")
    ann.expect("buy 2 swords", "You buy 2 swords [rare] for 20 gold.")
    assert gold(ann) == 30


def test_the_raffle_shows_a_prizes_tier_from_the_board_to_the_claim(game, wizard, ann):
    create(wizard, "fete", pool="sword")
    create(wizard, "fair", pool="dull")
    ann.do("east")
    assert colour_of(raw(ann, "read board fete"), "a sword [rare]") == TIERS["rare"][0]
    assert colour_of(raw(ann, "read board fair"), "a sword") is None
    ann.do("colour off")
    ann.expect("read board", "1st prize a sword [rare]")
    win(wizard, ann, "fete")
    ann = game.crash().login("ann")
    assert "You have won a sword [rare]" in flat(ann.greeting)
    ann.expect("read board fete", "Ann won a sword [rare] (waiting)")
    ann.expect("claim", "You claim a sword [rare]")
    ann.expect("read board fete", "Ann won a sword [rare] (collected)")
    assert carried(ann) == ["a sword [rare]"]


def test_a_set_gives_a_bonus_at_each_step_and_names_what_is_missing(game, wizard, ann):
    ann.expect("sets", "no piece of any set")
    make(ann, "hat cape")
    ann.expect("sets", "Sunday Best: 0 of 3", "Missing: a hat, a cape and a boot [rare].")
    ann.do("wear hat")
    assert might(ann) == (4, 0)
    ann.do("wear cape")
    assert might(ann) == (4, 3)
    ann.expect("look hat", "2 of 3", "With 2: armour 3 (active)", "Missing: a boot [rare].",
               "With 3: damage 5, returns 2 damage when hit Missing")
    wizard.do("grant ann prize boots")
    ann.do("wear boot")
    ann = game.crash().login("ann")
    assert might(ann) == (9, 3)
    assert ann.expect("sets", "3 of 3", absent=["Missing"]).count("(active)") == 2
    ann.do("kill dummy")
    wait_for(game, ann, "bites back at the dummy for 2.")


@pytest.mark.parametrize("line", ["remove cape", "drop cape", "give cape to bob",
                                  "put cape in sack"])
def test_a_set_bonus_goes_with_the_piece(ann, bob, line):
    make(ann, "hat cape sack")
    ann.do("wear all")
    assert might(ann) == (4, 3)
    ann.do(line)
    assert might(ann) == might(bob) == (4, 0)
    ann.expect("sets", "1 of 3", "Missing: a cape and", absent=["(active)"])


@pytest.mark.parametrize("is_away", [False, True])
def test_a_set_bonus_is_gone_when_a_piece_expires(game, wizard, ann, is_away):
    wizard.do("grant ann prize boots")
    make(ann, "hat")
    ann.do("wear all")
    assert might(ann) == (4, 3)
    if is_away:
        ann.quit()
    wait(game, wizard, 601)
    ann = game.login("ann") if is_away else ann
    assert might(ann) == (4, 0)
    ann.expect("sets", "1 of 3", "a boot [rare].", absent=["(active)"])


def test_two_copies_of_one_piece_count_once(ann):
    make(ann, "hat hat buckler")
    ann.do("wear all")
    ann.expect("equipment", "a hat (worn)", "a buckler (worn)")
    assert might(ann) == (4, 0)
    assert ann.expect("sets", "1 of 3").count("Sunday Best") == 1
    make(ann, "cape")
    ann.do("wear cape")
    assert might(ann) == (4, 3)


def test_each_shot_uses_one_and_score_agrees_with_the_fight_when_none_are_left(game, ann):
    make(ann, "bow bracer sack arrow arrow")
    for line in ["wield bow", "wear bracer", "put arrow in sack"]:
        ann.do(line)
    ann.expect("look bow", "Each shot takes an arrow; a full quiver is 6.")
    assert might(ann) == (106, 0)
    ann.expect("consider dummy", "for 53 to 106.")
    seen = flat(ann.do("kill dummy")) + wait_for(game, ann, "That was your last shot.")
    shots, after = seen.split("That was your last shot.")
    assert len(re.findall(r"You (?:miss|find an opening)", shots)) == 2
    assert might(ann) == (6, 0)
    ann.expect("consider dummy", "for 3 to 6.")
    ann.expect("equipment", "a bow (wielded, nothing to shoot)")
    for _ in range(5):
        after += wait_for(game, ann, "You hit the dummy")
    assert "opening" not in after and "last shot" not in after
    assert all(3 <= int(blow) <= 6 for blow in re.findall(r"You hit the dummy for (\d+)", after))


def test_the_thrown_weapon_in_hand_goes_last(game, ann):
    make(ann, "knife knife knife")
    ann.do("wield knife")
    seen = flat(ann.do("kill dummy")) + wait_for(game, ann, "That was your last shot.")
    assert len(re.findall(r"You (?:miss|hit)", seen.split("last shot")[0])) == 3
    assert carried(ann) == []


def test_ammunition_drops_only_for_the_weapons_that_are_carried(game, ann):
    assert "You find" not in slay(game, ann)
    ann.expect("consider dummy", absent=["quiver"])
    make(ann, "sling sack")
    ann.do("put sling in sack")
    seen = slay(game, ann)
    assert "You find a stone." in seen and "arrow" not in seen
    make(ann, "bow")
    ann.do("drop stone")
    seen = slay(game, ann)
    assert "You find a stone." in seen and re.search(r"You find (an|2|3) arrow", seen)


def test_the_chance_of_ammunition_is_the_missing_share_of_the_quiver(ann):
    make(ann, "bow")
    ann.expect("consider dummy", "With 6 of 6 missing", "(100%)", "up to 3")
    for missing, chance, most in [(5, "5/6", 3), (4, "2/3", 3), (3, "1/2", 3), (2, "1/3", 2)]:
        make(ann, "arrow")
        ann.expect("odds dummy", f"With {missing} of 6", f"an arrow is {chance} ", f"up to {most}")
    make(ann, "arrow arrow arrow")
    ann.expect("consider dummy", "With 0 of 6 missing", "(0%)", absent=["up to"])


def test_drops_fill_a_quiver_and_never_more(game, ann):
    make(ann, "bow")
    for _ in range(300):
        slay(game, ann)
        if count(ann, "arrow") >= 6:
            break
    for _ in range(10):
        assert "You find" not in slay(game, ann)
    assert count(ann, "arrow") == 6
