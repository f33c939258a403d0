"""A large cancel goes in batches, and a claim is journalled alone."""

import itertools
import re

import pytest
from harness import eventually, flat, tombola
from play import buy, create, edit_saved, files_in, gold, start_quiet, to_shop, win

HOLDERS = 20_000


@pytest.fixture
def game(new_game):
    return start_quiet(new_game)


def journal_size(game):
    return sum((game.save / file).stat().st_size for file in files_in(game, "journal"))


@pytest.fixture
def holders(game, wizard, ann):
    """Ann comes last of many, in a round of `fete` at 3 gold a ticket."""
    create(wizard, "fete", "cost=3 repeat=yes")
    to_shop(ann)
    buy(ann, 2, "fete")
    game.stop()
    names = ("".join(letters) for letters in itertools.product("abcdefghijklmnop", repeat=4))
    holders = {f"holder{name}": i % 7 + 1 for i, name in zip(range(HOLDERS), names)}
    spelled = "".join(f'"{name}":{count},' for name, count in holders.items())
    edit_saved(game, "daemons/raffle.o", r'"tickets":\(\[', f'"tickets":([{spelled}')
    assert tombola("reconcile", "--save", game.save).returncode == 0
    game.start()
    return holders


def assert_all_refunded_once(game, holders):
    ann = game.login("ann")
    assert gold(ann) == 50
    ann.expect("inventory", absent=["ticket"])
    game.stop()
    game.check()
    daemon = game.dump("daemons/raffle.o")
    assert all(claim.pop("since") for due in daemon["claims"].values() for claim in due)
    assert daemon["claims"] == {name: [{"raffle": "fete", "round": 1, "refund": 3 * count}]
                                for name, count in holders.items()}
    fete = daemon["raffles"]["fete"]
    assert (fete["active"], fete["tickets"], "cancelled" in fete) == (0, {}, False)
    assert files_in(game, "prizes") == files_in(game, "draws") == []


def test_a_large_cancel_is_answered_once_everybody_is_refunded(game, holders):
    wizard, ann = game.admin(), game.login("ann")
    wizard.write(b"raffle cancel fete\r\nraffle list\r\n")
    assert "refund 20,001 holders. It is now idle" in flat(wizard.reply())
    assert "idle" in wizard.reply()
    ann.hear("refunded 6 gold")
    game.crash()
    assert_all_refunded_once(game, holders)


def test_a_cancel_that_a_crash_cuts_short_balances_and_goes_on(game, holders):
    ann = game.login("ann")
    game.admin().write(b"raffle cancel fete\r\n")
    eventually(lambda: "draws in" not in ann.do("read board"), "the round to close")
    ann.expect("buy 1 fete", "No tickets", absent=["You buy"])
    # Its answer waits for the disk, which then has the closing too.
    ann.expect("drop 1 gold", "You drop")
    ann.expect("get gold", "You take")
    game.kill()
    game.check()
    wizard = game.start().admin()
    eventually(lambda: "idle" in wizard.do("raffle list"), "the refunds")
    assert_all_refunded_once(game, holders)


def test_a_win_a_refund_and_a_claim_do_not_journal_the_other_claims(game, wizard, ann):
    create(wizard, "fete", "pool=exp:1 repeat=yes")
    create(wizard, "gala", "pool=exp:2 repeat=yes")
    to_shop(ann)

    def bytes_of_each_step():
        sizes = [journal_size(game)]
        win(wizard, ann, "gala")
        sizes.append(journal_size(game))
        win(wizard, ann, "fete")
        ann.expect("claim gala", "You claim 2 experience")
        sizes.append(journal_size(game))
        buy(ann, 1, "gala")
        wizard.do("raffle cancel gala")
        ann.hear("refunded")
        wizard.do("raffle start gala")
        sizes.append(journal_size(game))
        return [after - before for before, after in zip(sizes, sizes[1:])]

    wizard, ann = game.restart(checkpoint_seconds=3600).admin(), game.login("ann")
    wizard.do("grant ann 1000 gold")
    with_none = bytes_of_each_step()
    for _ in range(100):
        win(wizard, ann, "fete")
    for many, none in zip(bytes_of_each_step(), with_none):
        assert many < none + 1000

    claimed = flat(game.crash().login("ann").do("claim"))
    assert re.findall(r"round (\d+) of the fete", claimed) == [str(n) for n in range(1, 103)]
    assert "gala" not in claimed
