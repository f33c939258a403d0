"""`game { }`: a name and places of one's own, and `tombola init --empty`."""

import json
import re

import pytest
from harness import flat, tombola
from own_game import CHITS, CREDITS, GALLEY, GAME, declaring, dock, make_own, purse
from play import DAY, NOON, jump, to_shop, win
from smart_client import GMCP, MSSP, SmartClient
from test_gmcp import pairs_in
from test_web import get

STOCK = re.compile(r"hapenny|\bgold|\bgems?\b|\bshells?\b|forest|village|elias|lucky dip"
                   r"|weekly|daily|\bquick\b|potion|torch|\bsword|clerk|monster|fairness"
                   r"|\bturns(?! out)",
                   re.I)


def test_the_empty_game_is_played_through_a_crash(new_game):
    game = make_own(new_game)
    assert tombola("check", "--areas", game.areas).returncode == 0
    merlin, ann = game.start().admin(), game.create("ann")
    assert b"Far Station" in ann.banner and "The dock" in ann.greeting
    assert purse(ann) == {"credits": 100}
    to_shop(ann)
    ann.expect("read board", "5 credits a ticket", "a real tomato")
    win(merlin, ann, "hourly")
    ann.expect("claim", "You claim a real tomato")
    ann.expect("buy 2 hourly", "for 10 credits")
    ann.expect("drop 1 credit", "You drop 1 credit.")
    game.kill()
    game.check()
    ann = game.start().login("ann")
    ann.expect("inventory", "a real tomato", "2 entries", "Your purse holds 84 credits.")
    ann.expect("get credit", "1 credit")
    assert purse(ann) == {"credits": 85}
    assert tombola("verify", next((game.save / "draws").glob("*/*"))).returncode == 0
    assert " error " not in game.log()


def test_the_empty_game_names_nothing_of_the_stock_one(new_game):
    game = make_own(new_game)
    merlin = game.start().admin()
    merlin.do("pager off")
    seen = [file.read_text() for file in (game.folder / "made").rglob("*.*")]
    index = merlin.do("help") + merlin.do("help commands") + merlin.do("help wizard")
    seen += [index, merlin.greeting, jump(game, merlin, NOON + DAY)]
    assert "A new day begins." in seen[-1]
    topics = set(re.findall(r"[a-z]+", index))
    assert {"give", "grant", "economy", "raffle"} <= topics
    seen += [merlin.do(f"help {topic}") for topic in sorted(topics)]
    seen += [merlin.do(line) for line in (
        "config", "score", "i", "economy", "raffle create x cost=1 duration=1h", "cat ../x",
        "help raffle create", "east", "buy 1 2", "buy hourly x", "read board", "odds")]
    assert [flat(text) for text in seen if STOCK.search(text)] == []


def test_gmcp_has_turns_and_levels_only_with_a_monster(new_game):
    game = make_own(new_game)
    merlin, ann = game.start().admin(), SmartClient(game, GMCP)
    ann.supports("Char")
    sent = ann.enter("ann").packages()
    assert sent["Char.Status"] == {"name": "Ann", "fullname": "Ann", "credits": 100}
    assert set(sent["Char.Vitals"]) == {"hp", "maxhp", "mp", "maxmp"}
    game.write_area("rat", 'monster { short = "a rat", max_hp = 5, damage = 1 }')
    merlin.expect("update rat", "Updated")
    sent = ann.packages()
    assert (sent["Char.Status"]["turns"], sent["Char.Status"]["level"]) == (15, 1)
    assert sent["Char.Vitals"]["maxxp"] == 50
    merlin.expect("help grant", "turns or exp")


def test_the_name_reaches_everywhere_and_stays_text(new_game):
    name = "<b>Tom & Ola's</b>"
    game = make_own(new_game, {"game": f'game {{ name = "{name}", start = "station/dock" }}'})
    game.start(web_port="auto")
    assert name.encode() in game.connect().banner
    for page in "/", "/board":
        text = get(game, page)[2]
        assert "<title>&#60;b&#62;Tom &#38; Ola&#39;s&#60;/b&#62;" in text
        assert name not in text and "Tombola" not in text and "{name}" not in text
    assert json.loads(get(game, "/api/raffles")[2])["name"] == name
    crawler = SmartClient(game, MSSP)
    crawler.do("")
    assert pairs_in(crawler.take(MSSP))["NAME"] == name


def test_the_manuals_examples(new_game):
    game = make_own(new_game, {"game": GAME, "galley": GALLEY,
                               "station/medbay": 'room { short = "Medbay", unlinked = true }'})
    assert tombola("check", "--areas", game.areas).returncode == 0
    merlin = game.start().admin()
    assert purse(merlin) == {"credits": 100, "chits": 0}
    to_shop(merlin)
    merlin.expect("buy 1 galley", "would cost 2 chits, and you have 0 chits")


@pytest.mark.parametrize("respawn, place", [("", "The dock"),
                                            ('respawn = "station/kiosk"', "raffle kiosk")])
def test_where_the_dead_come_round(new_game, respawn, place):
    game = make_own(new_game, {
        "game": f'game {{ start = "station/dock", {respawn} }}',
        "station/hold": """room { short = "The hold", unlinked = true, wild = true,
            contents = { "station/loader" } }""",
        "station/loader": 'monster { short = "a loader", max_hp = 100000, damage = 100000 }'})
    game.skip(0)
    merlin = game.start().admin()
    merlin.do("goto station/hold")
    seen = merlin.do("kill loader")
    for _ in range(200):
        if place in seen:
            break
        game.skip(5)
        seen += merlin.do("")
    merlin.expect("look", place)


def test_reach_is_counted_from_the_start_room(new_game):
    game = make_own(new_game, {"station/void": 'room { short = "Outside" }'})
    assert "no way leads to it from station/dock" in tombola("check", "--areas", game.areas).stderr


@pytest.mark.parametrize("text, complaint", [
    ('game {\n name = "" }', "'name' must be a text of 1 to 60"),
    ('game {\n name = "a\\1b" }', "'name' must be"),
    ('game {\n name = "\\255" }', "'name' must be"),
    ('game {\n start = "station/dok" }', "there is no room 'station/dok'"),
    ('game {\n respawn = "station/board" }', "there is no room 'station/board'"),
    (declaring(), "'currencies' must be a list of 1 to 16"),
    (declaring(*(f'"coin{letter}"' for letter in "abcdefghijklmnopq")), "a list of 1 to 16"),
    *[(declaring(f'"{name}"'), f"in 'currencies', the name '{name}' is the game's own")
      for name in "hp level name password title weight amount tickets command location".split()],
    *[(declaring(entry), "cannot be a name")
      for entry in ['"Credits"', '"a b"', '"__purse"', '{ one = "x" }', "5"]],
    (declaring(CREDITS, CREDITS), "'credits' means credits already"),
    (declaring(CHITS, '"chit"'), "'chit' means chits already"),
    (declaring('"turns"'), "'turns' means turns already"),
    (declaring('{ "bits", aliases = { "XP" } }'), "'xp' means exp already"),
    (declaring('{ "bits", start = -1 }'), "'start' must be a whole number"),
    (declaring('{ "bits", "bit" }'), "needs a key"),
    (declaring('{ "bits", onee = "bit" }'), "did you mean 'one'"),
])
def test_a_mistake_names_its_place(new_game, text, complaint):
    done = tombola("check", "--areas", make_own(new_game, {"game": text}).areas)
    assert done.returncode == 1
    assert re.search(rf"^game\.lua:[12]: .*{re.escape(complaint)}", done.stderr, re.M), done.stderr


def test_a_game_without_the_declaration_has_the_stock_terms(new_game):
    (new_game.areas / "game.lua").unlink()
    ann = new_game.start().create("ann")
    assert "Hapenny Square" in ann.greeting
    assert purse(ann) == {"gold": 50, "gems": 0, "shells": 0}
    ann.expect("drop 2 coins", "2 gold")


def test_an_update_moves_the_start(new_game):
    game = make_own(new_game, {"station/dock": dock("unlinked = true")})
    merlin = game.start().admin()
    game.write_area("game", 'game { start = "station/kiosk" }')
    merlin.expect("update game", "game.lua")
    assert "The raffle kiosk" in game.create("ann").greeting
