"""What a raffle can give: any thing, any currency, pots and wizards' gifts; and the pool's odds."""

import json
import re
import shutil

import pytest
from harness import eventually, flat, tombola
from own_game import make_own, purse
from play import MOST, buy, create, edit_saved, files_in, gold, start_quiet, to_shop, win
from smart_client import GMCP, SmartClient
from test_web import get

DAEMON = "daemons/raffle.o"
VARIED = [f"gold:{n}*{n**4 + 7}" for n in range(1, 41)]


@pytest.fixture
def game(new_game):
    new_game.write_area("kit/coins", 'thing { short = "9 gold", currency = "gold", amount = 9 }')
    new_game.write_area("kit/bag", 'thing { short = "a bag", contents = { "kit/coins" } }')
    new_game.write_area("kit/sword", 'thing { short = "a sword", weight = 60 }')
    new_game.write_area("kit/ring", 'thing { short = "a ring", bound = "It will not come off." }')
    new_game.settings["web_port"] = "auto"
    return start_quiet(new_game)


def proved(game):
    game.stop()
    game.check()


def pack_bag(wizard):
    for line in ("clone kit/bag", "clone village/potion", "put potion in bag"):
        wizard.do(line)


def test_a_pool_takes_paths_and_currencies(game, wizard, ann):
    to_shop(ann)
    create(wizard, "a", "pool=/kit/sword.lua")
    create(wizard, "b", "pool=Gems:5*0.25")
    wizard.expect("raffle show b", "5 gems", "pool=gems:5*0.25")
    game.stop()
    raffles = game.dump(DAEMON)["raffles"]
    assert [raffles[name]["prize_entries"] for name in "ab"] == [["kit/sword"], ["gems:5"]]
    game.start()
    wizard, ann = game.login("merlin"), game.login("ann")
    win(wizard, ann, "a")
    win(wizard, ann, "b")
    ann.expect("claim", "You claim a sword", "You claim 5 gems")
    assert ann.score()["gems"] == 5
    proved(game)


def test_a_game_with_its_own_money_and_no_prize_files(new_game):
    game = make_own(new_game, {
        "kit/hat": 'thing { short = "a hat" }',
        "raffles": '''raffle "own" { cost = 10, duration = "1h", prizes = 3, rollover = true,
                        pool = { "credits:7*0.5", "pot:50", "kit/hat" } }'''})
    shutil.rmtree(game.areas / "prizes")
    merlin = game.start().admin()
    before = purse(merlin)["credits"]
    merlin.do("east")
    merlin.expect("read board", "7 credits", "a pot of 0 credits", "a hat")
    buy(merlin, 1, "own")
    merlin.expect("raffle draw own", "Merlin wins")
    merlin.expect("claim", "You claim 7 credits")
    assert purse(merlin)["credits"] == before - 10 + 7
    merlin.expect("read board", "Rollover 5 credits")
    proved(game)


def test_bad_pools_are_refused_with_the_reason(game, wizard):
    for terms, reason in {
        "pool=pot": "such as pot:50", "pool=pot:0": "from 1 to 100", "pool=pot:101": "to 100",
        "pool=pot:50+0": "amount", "pool=pot:60,torch,pot:41 prizes=2": "101%",
        "pool=gems": "such as gems:5", "pool=gems:-1": "amount", "pool=kit/sword:2": "no amount",
        "pool=village/square": "cannot be a prize", "pool=raffle/ticket": "cannot be a prize",
        "pool=village/cat": "cannot be a prize", "pool=kit/nothing": "no prize",
        "pool=torch*0.0": "such as 3 or 0.5", "pool=torch*0.0000001": "6 decimals",
        "pool=torch*1e3": "weight", "pool=torch*1000000000.5": "weight", "pool=torch*.": "weight",
        "pool=torch*99999999999999999999": "weight", "pool=torch rollover=yes": "only a pot",
        f"pool={','.join(VARIED)} prizes=9": "exact odds",
    }.items():
        wizard.expect(f"raffle create a cost=1 duration=1h {terms}", "Not created", reason)
    wizard.expect("raffle list", "no raffles")
    wizard.expect("grant merlin prize pot:50", "only a raffle")
    create(wizard, "a", "pool=pot:60,pot:60 rollover=yes")
    wizard.expect("raffle set a prizes=2", "Not changed", "120%")
    wizard.expect("raffle set a pool=torch", "Not changed", "rollover=no")
    wizard.expect(f"raffle set a rollover=no prizes=9 pool={','.join(VARIED)}", "exact odds")
    wizard.expect("raffle show a", absent=["next round"])


def test_odds_are_of_being_in_the_round(game, wizard, ann):
    to_shop(ann)
    create(wizard, "a", "pool=torch*0.5,potion,gems:1*1.5 prizes=2")
    ann.expect("odds", "torch*0.5 about 41.67% 5/12", "potion about 73.33% 11/15", "85% 17/20")
    pool = json.loads(get(game, "/api/raffles")[2])["raffles"][0]["pool"]
    assert pool[2] == {"prize": "gems:1*1.5", "chance": "17/20", "percent": "85%"}
    wizard.do("raffle set a prizes=1")
    ann.expect("odds", "torch*0.5 about 16.67% 1/6")
    wizard.do("raffle set a pool=village/sabre")
    ann.expect("odds", "a dress sabre 100%", absent=["village/"])
    wizard.do(f"raffle set a prizes=3 pool={','.join(VARIED[:8])}")
    ann.expect("odds", "For the long fractions")
    ann.expect("odds a", "Exactly, gold:1*8:")


def test_a_declared_pool_that_is_too_costly_still_runs(new_game):
    pool = ", ".join(f'"{entry}"' for entry in VARIED)
    new_game.write_area("raffles", f'raffle "a" {{ cost = 1, duration = "1h", prizes = 9, '
                                   f'pool = {{ {pool} }} }}')
    merlin = new_game.start().admin()
    to_shop(merlin)
    merlin.expect("odds", "too varied", "picked first")
    merlin.expect("raffle set a cost=2", "From its next round")
    buy(merlin, 1, "a")
    merlin.expect("raffle draw a", "Merlin wins")


def test_a_pot_is_shown_live_fixed_at_the_draw_and_claimed(game, wizard, ann):
    to_shop(ann)
    create(wizard, "half", "cost=3 pool=pot:50 repeat=yes")
    eve = SmartClient(game, GMCP)
    eve.supports("Raffle")
    eve.enter("eve").packages()
    buy(ann, 5, "half")
    shown = "a pot of 7 gold so far (50% of the takings)"
    ann.expect("read board", shown)
    assert json.loads(get(game, "/api/raffles")[2])["raffles"][0]["prizes"] == [shown]
    eventually(lambda: shown in str(eve.packages()), "the pot in Raffle.List")
    game.kill()
    game.check()
    game.start()
    wizard, ann = game.login("merlin"), game.login("ann")
    buy(ann, 2, "half")
    wizard.expect("raffle draw half", "Ann wins a pot of 10 gold.")
    ann.hear("You have won")
    buy(ann, 1, "half")
    ann.expect("claim", "You claim a pot of 10 gold,")
    assert gold(ann) == 50 - 24 + 10
    wizard.expect("economy", "pot won 10 0 +10", "raffle tickets 0 24 -24", absent=["raffle prize"])
    proved(game)


def test_takings_may_pass_64_bits_but_a_pot_may_not(game, wizard, ann, bob):
    to_shop(wizard, ann, bob)
    create(wizard, "big", "pool=pot:50")
    for client in (wizard, ann, bob):
        wizard.do(f"grant {client.name} {MOST - 50} gold")
    buy(ann, MOST, "big")
    buy(bob, MOST, "big")
    buy(wizard, 1, "big")
    wizard.expect("buy 1 big", "the limit of a pot", absent=["You buy"])
    wizard.expect("raffle draw big", f"a pot of {MOST:,} gold")
    proved(game)


def test_a_rollover_grows_and_outlasts_a_cancel_a_kill_and_another_currency(game, wizard, ann):
    to_shop(ann)
    create(wizard, "jack", "cost=2 pool=pot:50+100 rollover=yes repeat=yes")
    wizard.do("raffle draw jack")
    wizard.do("raffle draw jack")
    buy(ann, 10, "jack")
    ann.expect("read board", "a pot of 310 gold", absent=["destroyed"])
    wizard.do("raffle cancel jack")
    wizard.do("raffle set jack currency=gems")
    wizard.do("raffle start jack")
    game.kill()
    game.check()
    game.start()
    wizard, ann = game.login("merlin"), game.login("ann")
    ann.expect("read board", "a pot of 100 gems", "Rollover 200 gold")
    wizard.do("raffle set jack currency=gold")
    wizard.do("raffle draw jack")
    win(wizard, ann, "jack")
    ann.expect("claim", "a pot of 301 gold")
    assert gold(ann) == 50 - 2 + 301
    wizard.do("raffle delete jack")
    wizard.expect("ledger daemons/raffle rollover:gems", "-100", "raffle deleted")
    create(wizard, "jack", "currency=gems pool=pot:50")
    ann.expect("read board", "a pot of 0 gems")
    proved(game)


def test_without_rollover_a_pot_that_is_not_won_is_destroyed(game, wizard, ann):
    to_shop(ann)
    create(wizard, "a", "cost=10 pool=torch,pot:50 prizes=2 repeat=yes")
    win(wizard, ann, "a")
    ann.expect("read board", "a pot of 0 gold", "destroyed")
    proved(game)


def test_a_gift_is_won_with_all_that_is_in_it(game, wizard, ann, bob):
    to_shop(ann, bob)
    create(wizard, "a", "pool=exp:1")
    pack_bag(wizard)
    wizard.expect("raffle add a bag", "You put up a bag as 2nd prize")
    ann.hear("Merlin puts up a bag as 2nd prize in the a raffle")
    wizard.expect("inventory", absent=["bag"])
    game.kill()
    game.check()
    game.start()
    game.stop()
    assert len(game.dump("prizes/a-1-2.o")["__inventory"]) == 2
    assert game.dump(DAEMON)["raffles"]["a"]["prize_entries"] == ["exp:1", "kit/bag"]
    game.start()
    wizard, ann, bob = (game.login(name) for name in ("merlin", "ann", "bob"))
    buy(ann, 1, "a")
    buy(bob, 1, "a")
    name = re.search(r"2nd: (\w+) wins a bag", wizard.do("raffle draw a"))[1]
    winner = ann if name == "Ann" else bob
    winner.hear("You have won")
    winner.expect("claim", "You claim a bag")
    winner.expect("look in bag", "9 gold", "potion")
    proved(game)


@pytest.mark.parametrize("ending", ["cancel", "delete", "draw"])
@pytest.mark.parametrize("is_away", [False, True])
def test_a_gift_that_is_not_won_comes_back(game, wizard, ann, ending, is_away):
    wizard.do("promote ann wizard")
    create(wizard, "a")
    pack_bag(ann)
    ann.expect("raffle add a bag", "You put up")
    if is_away:
        ann.quit()
    wizard.do(f"raffle {ending} a")
    if is_away:
        proved(game)
        ann = game.start().login("ann")
    else:
        ann.hear("you have it back")
    ann.expect("look in bag", "9 gold", "potion")
    proved(game)
    assert files_in(game, "prizes") == []


def test_a_gift_waits_for_a_donor_with_full_hands(game, wizard):
    to_shop(wizard)
    create(wizard, "a")
    for line in ("clone kit/sword", "raffle add a sword", "clone kit/sword"):
        wizard.do(line)
    wizard.expect("raffle cancel a", "cannot carry", "kept for you")
    wizard.do("drop sword")
    wizard.expect("claim", "you have it back")
    proved(game)


def test_what_cannot_be_given_is_refused(game, wizard):
    to_shop(wizard)
    create(wizard, "a")
    buy(wizard, 1, "a")
    for line in ("clone kit/ring", "grant merlin prize weekly-gear", "clone kit/bag"):
        wizard.do(line)
    wizard.expect("raffle add a ring", "bound")
    wizard.expect("raffle add a ticket", "bound")
    wizard.expect("raffle add a all", "one thing")
    wizard.do("put all in bag")
    wizard.expect("raffle add a bag", "lasts only for a time")
    for _ in range(99):
        wizard.do("clone village/potion")
        wizard.expect("raffle add a potion", "You put up")
    wizard.do("clone village/potion")
    wizard.expect("raffle add a potion", "100 places")
    wizard.expect("raffle draw a", "Merlin wins")
    wizard.expect("raffle add a potion", "idle")
    proved(game)


def with_everything(game, wizard, ann):
    to_shop(ann)
    create(wizard, "a", "cost=2 pool=pot:50+10,pot:20+3 prizes=2 rollover=yes repeat=yes")
    win(wizard, ann, "a")
    buy(ann, 10, "a")
    pack_bag(wizard)
    wizard.expect("raffle add a bag", "You put up")
    proved(game)


@pytest.mark.parametrize("file, pattern, replacement, account", [
    (DAEMON, r'"percent":50,"added"', '"percent":70,"added"', "pot:gold/prizes/a-2-1.o"),
    (DAEMON, r'"added":10', '"added":11', "pot:gold/prizes/a-2-1.o"),
    (DAEMON, r'"cost":2', '"cost":9', "pot:gold/prizes/a-2-2.o"),
    (DAEMON, r'"gold":3', '"gold":30', "rollover:gold/a"),
    (DAEMON, r'"merlin"', '"ann"', "donated:prizes/a-2-3.o"),
    ("prizes/a-1-1.o", r"^amount 11", "amount 99", "heap:gold"),
    ("prizes/a-2-3.o", r'"amount":9', '"amount":99', "heap:gold"),
    ("prizes/a-2-3.o", r"village/potion", "kit/sword", "kept:kit/sword"),
])
def test_a_hand_edit_is_caught_until_it_is_reconciled(game, wizard, ann, file, pattern, replacement,
                                                      account):
    with_everything(game, wizard, ann)
    edit_saved(game, file, pattern, replacement)
    done = tombola("check", "--save", game.save)
    assert done.returncode == 1 and account in done.stderr, done.stderr
    assert account in tombola("reconcile", "--save", game.save).stdout
    game.check()
    wizard, ann = game.start().login("merlin"), game.login("ann")
    win(wizard, ann, "a")
    assert flat(ann.do("claim")).count("You claim") == 2
    proved(game)


def test_a_restored_donor_does_not_keep_a_second_copy(game, wizard):
    create(wizard, "a")
    pack_bag(wizard)
    game.stop()
    before = (game.save / "players/merlin.o").read_bytes()
    game.start().login("merlin").expect("raffle add a bag", "You put up")
    game.stop()
    (game.save / "players/merlin.o").write_bytes(before)
    assert "is in both" in tombola("check", "--save", game.save).stderr
    assert "a copy of" in tombola("reconcile", "--save", game.save).stdout
    game.check()
    wizard = game.start().login("merlin")
    wizard.expect("inventory", absent=["bag", "potion"])
    wizard.do("raffle cancel a")
    wizard.expect("look in bag", "9 gold", "potion")
    proved(game)
