"""A reboot's trial finds what in the save folder would stop the start, and nothing else."""

import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import tombola
from play import buy, create, to_shop
from test_reboot import BACK
from test_saves import damage, snapshot


@pytest.fixture
def game(new_game):
    """Freshly started, with a room's file and no checkpoint to come."""
    new_game.start(checkpoint_seconds=3600).admin().expect("drop 1 gold", "You drop")
    return new_game.restart()


def trial(game):
    return tombola(*game.command("--trial"))


def test_any_file_that_would_stop_the_start_stops_the_reboot(game, wizard, ann):
    for file in [game.save / "rooms/village/square.o", game.save / "ledger/mark",
                 *game.save.glob("daemons/*.o")]:
        good = damage(file)
        wizard.expect("reboot", "Not rebooting", f"{file.relative_to(game.save)} is damaged")
        file.write_bytes(good)
    ann.expect("look", "Exits:", absent=[BACK])
    wizard.expect("reboot", "went well")
    ann.hear(BACK)


def test_a_sound_file_that_the_game_would_refuse_stops_it_too(game, wizard):
    file = game.save / "daemons/raffle.o"
    good = file.read_bytes()
    text = re.sub(r'"commitment":"\w+"', '"commitment":"00"', tombola("dump", file).stdout)
    assert tombola("load", "-", game.folder / "edited.o", stdin=text).returncode == 0
    (game.folder / "edited.o").replace(file)
    wizard.expect("reboot", "Not rebooting", "does not match its commitment")
    file.unlink()
    wizard.expect("reboot", "Not rebooting", "daemons/raffle.o is missing")
    file.write_bytes(good)


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
def test_a_folder_that_cannot_be_written_stops_it(game, wizard):
    (game.save / "journal").chmod(0o500)
    try:
        wizard.expect("reboot", "Not rebooting", "cannot write journal")
    finally:
        (game.save / "journal").chmod(0o700)


def test_damage_that_a_start_puts_up_with_is_no_objection(game, ann):
    game.write_area("test/old", "room {")
    wizard = game.restart().admin()
    files = [game.save / "players/ann.o", max(game.save.glob("prizes/weekly-*.o"))]
    goods = [damage(file) for file in files]
    wizard.expect("reboot", "went well")
    wizard.expect("look", BACK)
    game.stop()
    for file, good in zip(files, goods):
        file.write_bytes(good)
    game.check()


def test_the_trial_reads_the_folder_in_use_whatever_the_settings_now_say(new_game, monkeypatch):
    game, file = new_game, new_game.folder / "tombola.conf"
    file.write_text(f"save = {game.save}\n")
    command = game.command("--config", file)
    monkeypatch.setattr(game, "command", lambda: [command[0], *command[3:]])
    wizard = game.start().restart().admin()
    file.write_text(f"save = {game.folder / 'other'}\n")
    good = damage(game.save / "daemons/staff.o")
    wizard.expect("reboot", "Not rebooting", "daemons/staff.o is damaged")
    (game.save / "daemons/staff.o").write_bytes(good)


def test_a_trial_changes_nothing(game, ann):
    game.kill()
    copy = game.folder / "copy"
    assert tombola("backup", copy, "--save", game.save).returncode == 0
    before = snapshot(game.folder)
    for folder in game.save, copy, game.folder / "new":
        done = tombola(*game.command("--save", folder, "--trial"))
        assert (done.returncode, done.stderr) == (0, "")
    assert snapshot(game.folder) == before and not (game.folder / "new").exists()


def test_trials_beside_draws_and_checkpoints_raise_no_false_alarm(game):
    wizard, ann = game.restart(checkpoint_seconds=1, ledger_file_kib=1).admin(), game.create("ann")
    create(wizard, "fete", "pool=gold:1 repeat=yes")
    to_shop(ann)
    calm = threading.Event()

    def play():
        while not calm.is_set():
            buy(ann, 1, "fete")
            wizard.do("raffle draw fete")
            ann.expect("claim", "You claim")

    with ThreadPoolExecutor(1) as pool:
        storm, segments = pool.submit(play), set()
        try:
            while len(segments) < 3 and not storm.done():
                done = trial(game)
                assert (done.returncode, done.stderr) == (0, "")
                segments.add(max(os.listdir(game.save / "journal")))
        finally:
            calm.set()
    storm.result()
