"""The bank, and the accounts under it."""

import itertools
import shutil

import pytest
from gauges import gauge
from harness import flat, tombola
from play import MOST, edit_saved, gold
from town import problems, start_town, walk

ACCOUNTS = "daemons/accounts.o"


def branch(*rates):
    rows = "".join(f'\n{{ pay = {pay}, from = "{old}", get = {get}, to = "{new}" }},'
                   for pay, old, get, new in rates)
    return f"""room {{ inherit = "bank/branch", short = "A branch", unlinked = true,
        rates = {{ {rows} }} }}"""


@pytest.fixture
def game(new_game):
    new_game.settings["metrics_port"] = new_game.reserve_port()
    return start_town(new_game, {
        "far": 'room { inherit = "bank/branch", short = "Far", unlinked = true }'})


@pytest.fixture
def ann(game):
    return walk(game.create("ann"), "east", "north")


def test_money_goes_in_and_out_and_outlasts_a_crash(game, wizard, ann):
    ann.expect("look", "'balance'", "'exchange'")
    ann.expect("balance", "nothing on it but your name")
    ann.expect("deposit 20", "You deposit 20 gold", "balance is 20 gold")
    wizard.do("grant ann 3 gems")
    ann.expect("deposit all gem", "You deposit 3 gems")
    ann = game.crash().login("ann")
    ann.expect("balance", "20 gold and 3 gems")
    ann.expect("withdraw 5 coins", "You withdraw 5 gold", "balance is 15 gold")
    ann.expect("withdraw all gems", "You withdraw 3 gems")
    assert ann.score().items() >= {"gold": 35, "gems": 3}.items()
    ann.do("south")
    ann.expect("balance", "only at a bank")


@pytest.mark.parametrize("line, wanted", [
    ("deposit 41", "You have 40 gold on you"), ("deposit all gems", "You have 0 gems"),
    ("withdraw 11", "holds 10 gold"), ("deposit 0", "at least 1"), ("withdraw -5", "negative"),
    ("deposit 1 turns", "only in money"), ("deposit 1 beans", "Type it like this"),
    (f"deposit {MOST + 1}", "too"), ("transfer 1 to me", "already done"),
    ("transfer 1 to zed", "no character called 'zed'"), ("exchange 19 gold", "too little"),
    ("exchange 60 gold for gems", "You have 40 gold"), ("exchange 20 gold for shells", "no rate"),
    ("exchange 20 gold for beans", "no rate"), ("exchange 1 turns", "no rate"),
])
def test_a_refusal_changes_nothing(ann, line, wanted):
    ann.do("deposit 10")
    ann.expect(line, wanted)
    ann.expect("balance", "holds 10 gold.")
    assert gold(ann) == 40


def test_branches_share_accounts(wizard):
    walk(wizard, "east", "north").do("deposit all")
    wizard.do("goto far")
    wizard.expect("withdraw 7", "balance is 43 gold")
    wizard.expect("exchange", "does not change money")


def test_a_transfer_reaches_those_who_are_away(game, wizard, ann, bob):
    ann.do("deposit all")
    ann.expect("transfer 5 to bob", "You transfer 5 gold to Bob", "45 gold")
    bob.hear("Ann has paid 5 gold into your account.")
    bob.do("ignore ann")
    ann.expect("transfer 5 to bob", "ignoring you")
    bob.do("unignore ann")
    bob.quit()
    ann.expect("transfer all gold to BOB", "You transfer 45 gold to Bob")
    walk(game.crash().login("bob"), "east", "north").expect("balance", "holds 50 gold.")
    game.admin().expect("ledger bob", "+45 account:gold 50 transferred by ann to bob")


def test_an_exchange_leaves_the_odd_money_in_the_purse(ann):
    ann.expect("rates", "20 gold for 1 gem", "1 gem for 15 gold")
    ann.expect("exchange all gold for gem", "You exchange 40 gold for 2 gems.", "odd 10 gold")
    ann.expect("exchange 1 gem", "1 gem for 15 gold", absent=["odd"])
    assert ann.score().items() >= {"gold": 25, "gems": 1}.items()


def test_nothing_overflows(wizard, ann):
    wizard.do(f"grant ann {MOST - 50} gold")
    ann.expect("deposit all", f"{MOST:,} gold")
    wizard.do("grant ann 1 gold")
    ann.expect("deposit 1", "too much for one account")
    ann.expect("withdraw all", "too much for Ann to hold")
    walk(wizard, "east", "north").do("deposit 1")
    wizard.expect("transfer 1 to ann", "too much for one account")
    wizard.expect("balance", "holds 1 gold.")
    wizard.do(f"grant ann {MOST} gems")
    ann.expect("exchange all gems", "too much to hold")
    assert ann.score().items() >= {"gold": 1, "gems": MOST}.items()


B = 10**9


@pytest.mark.parametrize("rates, wanted", [
    ([(1, "gems", 21, "gold")], "20 gold for 1 gems in town/bank.lua"),
    ([(1, "gems", 7, "shells"), (1, "shells", 3, "gold")], "1 shells for 3 gold here"),
    # A gain of one part in 10**18, which no float would see.
    ([(B - 1, "gems", B - 2, "shells"), (B - 2, "shells", B - 1, "gems")], None),
    ([(B, "gems", B - 1, "shells"), (B - 2, "shells", B - 1, "gems")], "could make money"),
    ([(1, "gems", 20, "gold")], None),
    ([(0, "gems", 1, "gold")], "must be from 1 to"),
    ([(1, "gold", 1, "gold")], "changes gold for gold"),
    ([(1, "gold", 1, "exp")], "'exp' is not money"),
    ([(1, "gold", 1, "shells"), (2, "gold", 1, "shells")], "two rates of gold for shells"),
])
def test_no_round_of_exchanges_makes_money(new_game, rates, wanted):
    found = problems(new_game, {"west/bank": branch(*rates)})
    assert found.startswith("west/bank.lua:2: in 'rates': ") and wanted in found if wanted \
        else not found


@pytest.mark.parametrize("extra", [0, 1])
def test_rates_between_all_of_sixteen_currencies_are_judged(new_game, extra):
    worth = {name: 1000 + 37 * i for i, name in
             enumerate(["gold", "gems", *(f"coin{letter}" for letter in "abcdefghijklmn")])}
    rates = [(worth[new], old, worth[old], new) for old, new in itertools.permutations(worth, 2)]
    rates[-1] = (rates[-1][0] - extra, *rates[-1][1:])
    names = ", ".join(f'"{name}"' for name in worth)
    found = problems(new_game, {"town/bank": branch(*rates),
                                "game": f"game {{ currencies = {{ {names} }} }}"})
    assert "could make money" in found if extra else not found


def test_neither_an_update_nor_a_script_brings_in_such_rates(game, wizard):
    game.write_area("far", branch((1, "gems", 21, "gold")))
    wizard.expect("update far", "could make money", "Not updated")
    wizard.expect('eval find_object("town/bank").rates[2].get = 99', "only a declaration can")
    wizard.expect('eval find_object("far").rates = {}', "only a declaration can")


def test_the_books_count_deposits_as_moved_and_not_as_lost(game, wizard, ann):
    ann.do("deposit 30")
    ann.do("transfer 5 to merlin")
    ann.do("exchange 20 gold")
    wizard.expect("economy", "new character 100 0 +100 exchanged 0 20 -20",
                  absent=["deposited", "transferred"])
    for interrupt in lambda: None, game.crash, game.restart:
        interrupt()
        assert gauge(game, "gold_in_circulation") == 80


def test_an_edited_balance_is_caught_and_can_be_booked(game, ann):
    ann.do("deposit 30")
    game.stop()
    edit_saved(game, ACCOUNTS, '"gold":30', '"gold":3000')
    done = tombola("check", "--save", game.save)
    assert done.returncode == 1
    assert "ann has 3000 account:gold, but by the ledger should have 30" in done.stderr
    assert "ann: +2970 account:gold" in tombola("reconcile", "--save", game.save).stdout
    game.check()
    game.start().login("ann").expect("balance", "3,000 gold")
    assert gauge(game, "gold_in_circulation") == 3020


def test_the_game_does_not_start_without_the_accounts(game, ann):
    ann.do("deposit 30")
    game.stop()
    (game.save / ACCOUNTS).unlink()
    assert "ann has 0 account:gold" in tombola("check", "--save", game.save).stderr
    done = tombola(*game.command())
    assert done.returncode == 1 and f"{ACCOUNTS} is missing" in done.stderr
    assert "ann: -30 account:gold" in tombola("reconcile", "--save", game.save).stdout
    game.start().login("ann").expect("balance", "nothing")


def test_a_new_ledger_opens_with_the_accounts(game, ann):
    ann.do("deposit 30")
    game.stop()
    shutil.rmtree(game.save / "ledger")
    game.start().admin().expect("ledger ann", "+30 account:gold 30 brought forward")


@pytest.mark.parametrize("reason", ["deleted by merlin", "forfeited"])
def test_a_namesake_inherits_nothing(game, wizard, ann, reason):
    ann.do("deposit 30")
    if reason == "forfeited":
        game.stop()
        (game.save / "players/ann.o").unlink()
        wizard = game.start().admin()
    else:
        wizard.do("delete ann confirm")
    walk(game.create("ann"), "east", "north").expect("balance", "nothing")
    wizard.expect("ledger ann", f"-30 account:gold 0 {reason}")
    assert gauge(game, "gold_in_circulation") == 100


def test_a_dropped_currency_waits_in_the_account(game, wizard, ann):
    ann.do("exchange 40 gold")
    ann.do("deposit 2 gems")
    game.stop()
    game.write_area("game", 'game { currencies = { "gold" } }')
    ann = game.start().login("ann")
    ann.expect("deposit 1", "You deposit")
    ann.expect("balance", "holds 1 gold.")
    ann.expect("exchange", "does not change money")
    game.stop()
    game.check()
    (game.areas / "game.lua").unlink()
    game.start().login("ann").expect("balance", "1 gold and 2 gems")


def test_a_live_backup_has_the_deposits(game, ann):
    ann.do("deposit 30")
    done = tombola("backup", game.folder / "copy", "--save", game.save)
    assert done.returncode == 0, done.stderr
    game.stop()
    game.save = game.folder / "copy"
    game.start().login("ann").expect("balance", "30 gold")


def test_a_kill_amid_deposits_loses_no_coin(game, ann):
    for answered in 1, 40, 150:
        ann.write(b"deposit 7\r\nwithdraw 3\r\nwithdraw all\r\n" * 200)
        for _ in range(answered):
            ann.reply()
        game.kill()
        game.check()
        ann = game.start().login("ann")
        ann.do("withdraw all")
        assert gold(ann) == 50


def test_a_script_keeps_a_pot(game, wizard, bob):
    assert not (game.save / ACCOUNTS).exists()
    bob.expect("chip", "Clink")
    wizard.do('eval give_currency("town/pot", 100, "gold", "seeded")')
    wizard.expect('eval take_currency("town/pot", 106, "gold", "tax")', "false")
    wizard.expect('eval take_currency("town/pot", 5, "gold", "tax")', "true")
    bob = game.crash().login("bob")
    bob.expect("look pot", "It holds 100 gold.")
    bob.do("scoop")
    assert gold(bob) == 145
    game.admin().expect("ledger accounts/town/pot", "+5 account:gold 5 chipped in")
    game.stop()
    game.check()
    assert game.dump(ACCOUNTS)["accounts"] == {}


def test_a_daemon_finds_the_accounts_as_it_is_restored(game, wizard):
    game.write_area("teller", """daemon { restored = function(self)
        give_currency("till", 1, "gold", "interest")
        self.seen = balance_of("till", "gold") end }""")
    wizard.do("update teller")
    wizard.do('eval give_currency("till", 7, "gold", "float")')
    game.restart().admin().expect('eval find_object("teller").seen', "= 8")


def test_a_scripts_mistakes_are_named(wizard):
    wizard.do("chip")
    for line, wanted in [
        ('find_object("daemons/accounts").accounts["town/pot"].gold = 9', "cannot set it"),
        ('move_currency(me, "a pot", 1, "gold", "x")', "cannot be an account's name"),
        ('move_currency(me, here, 1, "gold", "x")', "village/square is not a player"),
        ('move_currency(me, 5, 1, "gold", "x")', "held by a player or in an account"),
        ('move_currency(me, "pot", -1, "gold", "x")', "cannot be negative"),
        ('move_currency(me, "pot", 1, "beans", "x")', "no currency 'beans'"),
        ('give_currency("pot", 1, "exp", "x")', "'exp' is not money"),
    ]:
        assert wanted in flat(wizard.do(f"eval {line}")), line
    wizard.expect("look pot", "It holds 5 gold.")
    assert gold(wizard) == 45
