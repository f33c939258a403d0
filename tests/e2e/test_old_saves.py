"""A folder of each format version opens whole. Each was left by a kill, so its journal counts."""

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
