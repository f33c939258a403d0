"""Currencies of one's own, what happens when they change, and the proof of heaps."""

import json
import shutil

import pytest
from harness import tombola
from own_game import CHITS, CREDITS, declaring, dock, make_own, purse
from play import buy, create, edit_saved, to_shop, win
from test_gmcp import join
from test_operating import metrics
from test_player_files import reconcile
from test_web import get

BAG = 'thing { short = "a bag", capacity = 10 }'
COINS = 'thing { short = "some loose change", currency = "chit", amount = 7 }'
PRIZE = 'prize "float" { short = "a float", currency = "chits", amount = 30 }'
SET = """command "set" { syntax = "<key>", run = function(me, args) me[args.key] = 999 end }
    command "peek" { syntax = "<key>",
      run = function(me, args) tell(me, "It is " .. tostring(me[args.key]) .. ".") end }"""


def start(game, files=(), **settings):
    own = {"game": declaring(CREDITS, CHITS), "bag": BAG, "set": SET, **dict(files)}
    return make_own(game, own).start(**settings).admin()


def change(game, merlin, *currencies):
    game.write_area("game", declaring(*currencies))
    merlin.expect("update game", "game.lua", absent=["Not updated"])


def problems(game):
    done = tombola("check", "--save", game.save)
    assert done.returncode == 1
    return done.stderr


def test_every_use_of_money_takes_any_currency(new_game):
    merlin = start(new_game, {
        "station/dock": dock("""inherit = "trade/shop", buys = true,
            stock = { "hat", { "bag", price = 1, currency = "chits" } }"""),
        "hat": 'thing { short = "a hat", worth = 10 }',
    }, web_port="auto", metrics_port=new_game.reserve_port())
    eve = join(new_game, "eve")
    assert list(eve.packages()["Char.Status"].items())[2:] == [("credits", 100), ("chits", 0)]
    merlin.expect("grant me 5 chits", "5 chits")
    merlin.expect("give 1 chit to eve", "You give 1 chit to Eve")
    merlin.expect("buy hat", "for 10 credits")
    merlin.expect("sell hat", "for 5 credits")
    merlin.expect("buy bag", "for 1 chit.")
    merlin.expect("grant me 5 gold", absent=["5 gold"])
    assert purse(merlin) == {"credits": 95, "chits": 3}
    merlin.expect("economy", "Credits by day", "new character")
    merlin.expect("economy chits", "Chits by day", absent=["new character", "given"])
    merlin.expect("ledger eve chits", "+1")
    eve.packages()
    create(merlin, "galley", pool="tomato", currency="chit")
    assert {each["raffle"]: each["currency"] for each in eve.packages()["Raffle.List"]} == {
        "hourly": "credits", "galley": "chits"}
    merlin.expect("raffle set galley currency=turns", "currency must be credits or chits")
    data = json.loads(get(new_game, "/api/raffles")[2])
    assert data["currencies"][1] == {"name": "chits", "one": "chit", "many": "chits"}
    for _ in range(2):
        assert metrics(new_game).items() >= {"credits_in_circulation": 195,
                                             "chits_in_circulation": 4}.items()
        new_game.restart()


def test_a_refund_is_in_what_was_paid(new_game):
    merlin, ann = start(new_game), new_game.create("ann")
    to_shop(ann)
    buy(ann, 2, "hourly")
    change(new_game, merlin, CHITS, CREDITS)
    ann.expect("read board hourly", "5 credits a ticket",
               "at 5 chits a ticket, from the next round")
    buy(ann, 1, "hourly")
    ann.quit()
    merlin.expect("raffle cancel hourly", "refund 1 holder")
    ann = new_game.crash().login("ann")
    assert "refunded 15 credits" in ann.greeting
    assert purse(ann) == {"chits": 0, "credits": 100}
    new_game.admin().do("raffle start hourly")
    ann.expect("buy 1 hourly", "would cost 5 chits")


@pytest.mark.parametrize("how", ["update", "restart", "broken"])
def test_a_dropped_currency_loses_nothing(new_game, how):
    game = new_game
    merlin, ann = start(game, {"float": PRIZE}), game.create("ann")
    merlin.do("grant ann 20 chits")
    to_shop(ann)
    create(merlin, "won", pool="float", currency="chits")
    create(merlin, "open", pool="tomato", currency="chits")
    win(merlin, ann, "won")
    buy(ann, 3, "open")
    ann.do("drop 4 chits")
    (game.areas / "float.lua").unlink()
    if how == "update":
        merlin.do("update float")
        change(game, merlin, CREDITS, '"tokens"')
    else:
        game.write_area("game", "game {" if how == "broken" else declaring('"tokens"', CREDITS))
        merlin, ann = game.restart().admin(), game.login("ann")
    assert "chits" not in purse(ann)
    ann.expect("set chits", absent=["999"])
    assert "cannot set the variable 'chits': use give_currency()" in game.log()
    ann.expect("buy 1 open", "its currency, chits, is not in use")
    ann.expect("claim", "You claim a float")
    ann.expect("get chits", "4 chits")
    merlin.do("raffle cancel open")
    game.stop()
    game.check()
    game.write_area("game", declaring(CREDITS, CHITS))
    assert purse(game.start().login("ann")) == {"credits": 100, "chits": 20 - 1 + 30}


def test_a_scripts_variable_does_not_become_money(new_game):
    merlin, ann, bob = start(new_game), new_game.create("ann"), new_game.create("bob")
    for player in merlin, ann, bob:
        player.do("set tokens")
        player.expect("peek tokens", "It is 999.")
    ann.quit()
    bob.quit()
    change(new_game, merlin, CREDITS, '"tokens"')
    merlin.expect("peek tokens", "It is 0.")
    merlin.expect("set tokens", "give_currency")
    merlin.do("grant bob 1 tokens")
    new_game.stop()
    new_game.check()
    assert new_game.dump("players/bob.o")["__displaced"] == {"tokens": 999}
    new_game.start()
    assert [purse(new_game.login(name))["tokens"] for name in ("ann", "bob")] == [0, 1]


@pytest.mark.parametrize("file, pattern, words", [
    ("rooms/station/dock.o", r"^amount 5$|(?<=\"amount\":)5", "station/dock has 500 heap:credits#"),
    ("players/merlin.o", r"(?<=\"amount\":)7", "merlin has 500 heap:chits#"),
    ("players/merlin.o", r"(?<=^credits )95", "merlin has 500 credits"),
])
def test_check_proves_heaps_and_purses_without_areas(new_game, file, pattern, words):
    merlin = start(new_game, {"coins": COINS, "fill": """command "fill" { syntax = "<item>",
        run = function(me, args) clone_object("coins", args.item) end }"""}, ledger_file_kib=1)
    for line in "drop 2 credits", "drop 3 credits", "clone bag", "fill bag":
        merlin.do(line)
    for _ in range(30):
        merlin.do("grant me 1 chit")
    new_game.restart().stop()
    assert (new_game.save / "ledger/000002.tsv").exists()
    (new_game.save / "ledger/000001.tsv").unlink()
    new_game.check()
    edit_saved(new_game, file, pattern, "500")
    assert words in problems(new_game)
    assert "+" in reconcile(new_game)


def test_a_heap_that_is_lost_with_its_file_is_noticed(new_game):
    start(new_game).do("drop 5 credits")
    new_game.stop()
    (new_game.save / "rooms/station/dock.o").unlink()
    assert "but by the ledger should have 5" in problems(new_game)
    assert "station/dock: -5 heap:credits#" in reconcile(new_game)


def test_a_new_ledger_and_a_new_owner_of_a_name_account_for_heaps(new_game):
    merlin, ann = start(new_game, {"coins": COINS, "fill": """command "fill" { run = function(me)
        clone_object("coins", clone_object("bag", me)) end }"""}), new_game.create("ann")
    merlin.do("drop 5 credits")
    ann.do("fill")
    new_game.stop()
    shutil.rmtree(new_game.save / "ledger")
    new_game.start().stop()
    new_game.check()
    (new_game.save / "players/ann.o").unlink()
    assert "ann has 0 heap:chits#" in problems(new_game)
    new_game.start().create("ann")
    new_game.admin().expect("ledger ann forfeited", "heap:chits#", "credits")


def test_an_update_does_not_change_money_that_is_in_the_world(new_game):
    merlin = start(new_game, {"coins": COINS, "slug": 'thing { short = "a slug" }', "spill": """
        command "spill" { run = function(me)
          clone_object("coins", environment(me)) clone_object("slug", environment(me)) end }"""})
    merlin.do("spill")
    new_game.write_area("coins", COINS.replace("7", "7000"))
    new_game.write_area("slug", 'thing { short = "a slug", currency = "credits", amount = 1 }')
    merlin.do("update coins slug")
    merlin.do("get all")
    assert purse(merlin) == {"credits": 101, "chits": 7}


def test_money_that_a_reset_or_a_prize_holds_is_booked_when_it_moves(new_game):
    merlin = start(new_game, {
        "station/dock": dock('contents = { "coins" }'),
        "coins": COINS.replace("amount", "saved = true, amount"),
        "hamper": """prize "hamper" { short = "a hamper", capacity = 5,
            configure = function(self) clone_object("coins", self) end }"""})
    create(merlin, "fete", pool="hamper")
    merlin.do("grant me prize hamper")
    new_game.stop()
    new_game.check()
    merlin = new_game.start().admin()
    merlin.do("get change")
    merlin.do("get all from hamper")
    assert purse(merlin)["chits"] == 14
