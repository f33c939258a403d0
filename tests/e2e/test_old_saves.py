"""A folder of each format version opens whole. Each was left by a kill, so its journal counts."""

import re
import shutil

from harness import ROOT, flat, tombola
from play import HOUR, NOON, gold


def test_format_version_1(new_game):
    game = new_game
    shutil.copytree(ROOT / "tests" / "saves" / "v1", game.save)
    game.check()
    game.set_time(NOON + HOUR)
    game.start()
    assert game.admin_code is None
    game.admin().expect("config villagename", "Samplewick")

    ann = game.login("ann")
    ann.expect("tickets", "You hold 3 tickets", "You have won 77 gold")
    ann.expect("get potion", "You take")
    ann.expect("claim", "You claim 77 gold")
    assert gold(ann) == 50 - 2 - 6 + 77
    assert tombola("verify", "-", stdin=ann.do("proof fete 1")).returncode == 0

    bob = game.login("bob")
    assert "refunded 4 gold" in flat(bob.greeting)
    assert gold(bob) == 50
    bob.expect("look gear", "weight")
    game.stop()
    game.check()


def test_format_version_1_with_a_ledger(new_game):
    """The journal's notes go beyond the mark, and only some of them are in the ledger's file."""
    game = new_game
    shutil.copytree(ROOT / "tests" / "saves" / "v1-ledger", game.save)
    game.check()
    game.set_time(NOON + HOUR)
    merlin = game.start().admin()
    shown = re.findall(r"^  12:00:\d\d (.*)", merlin.do("ledger ann"), re.M)
    assert [flat(row) for row in shown] == [
        "+50 gold 50 new character",
        "+15 turns 15 new day",
        "-2 gold 48 raffle tickets",
        "+1 tickets:fete 1 bought",
        "+1 prizes/fete-1-1.o 1 won",
        "-1 tickets:fete 0 drawn in round 1",
        "-6 gold 42 raffle tickets",
        "+3 tickets:fete 3 bought",
        "-5 gold 37 given by ann to bob",
    ]
    merlin.expect("ledger merlin config", "config villagename Samplewick")
    ann = game.login("ann")
    ann.expect("tickets", "You hold 3 tickets")
    ann.expect("claim", "You claim 77 gold")
    assert gold(ann) == 37 + 77
    bob = game.login("bob")
    assert "refunded 4 gold" in flat(bob.greeting)
    assert gold(bob) == 55
