"""`tombola backup` and `tombola passwd`."""

import contextlib
import os
import select
import shutil
import stat
import subprocess
import termios
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import (BINARY, PASSWORD, PATIENCE, ROOT, Game, assert_no_sanitizer_report,
                     eventually, flat, tombola)
from play import HOUR, NOON, buy, create, files_in, gold, record_in, start_quiet, to_shop, win

NEW = "battery staple"


def back_up(game, target):
    return tombola("backup", target, "--save", game.save)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@contextlib.contextmanager
def served(copy):
    """Restores a backup: it becomes the save folder of another game."""
    game = Game(copy.with_suffix(".restored"))
    copy.rename(game.save)
    try:
        yield start_quiet(game)
    finally:
        if game.process:
            game.stop()
    assert "ERROR" not in game.log().upper()
    game.check()


@pytest.fixture
def stopped(new_game):
    """As a kill left it, with a ledger and a journal."""
    shutil.copytree(ROOT / "tests" / "saves" / "v1-ledger", new_game.save)
    new_game.set_time(NOON + HOUR)
    return new_game


def test_each_backup_in_a_storm_holds_all_that_was_confirmed_before_it(new_game):
    game, names = new_game, ("ann", "bob", "cyd")
    game.settings.update(checkpoint_seconds=1, ledger_file_kib=4)
    merlin = start_quiet(game).admin()
    create(merlin, "fete", "duration=9d pool=exp:1 repeat=yes")
    players = [game.create(name) for name in names]
    to_shop(*players)
    for name in names:
        merlin.expect(f"grant {name} {10**9} gold", "You grant")
    confirmed = dict.fromkeys([*names, "draws", *(f"{name} claims" for name in names)], 0)
    calm = threading.Event()

    def play(client):
        while not calm.is_set():
            buy(client, 1, "fete")
            confirmed[client.name] += 1
            confirmed[f"{client.name} claims"] += flat(client.do("claim")).count("You claim")

    def draw():
        while not calm.wait(0.02):
            confirmed["draws"] += " wins " in flat(merlin.do("raffle draw fete"))

    def newest_segment():
        return max(os.listdir(game.save / "journal"))

    copies = {}
    with ThreadPoolExecutor(4) as pool:
        storms = [pool.submit(draw), *(pool.submit(play, client) for client in players)]
        try:
            eventually(lambda: sum(confirmed[f"{name} claims"] for name in names), "a claim")
            first = newest_segment()
            while len(copies) < 4:
                # Every other one begins with a checkpoint.
                if len(copies) % 2:
                    eventually(lambda: newest_segment() > first, "a checkpoint")
                copy, first = game.folder / f"copy{len(copies)}", newest_segment()
                copies[copy] = dict(confirmed)
                done = back_up(game, copy)
                assert (done.returncode, done.stderr) == (0, "")
        finally:
            calm.set()
    for storm in storms:
        storm.result()

    for copy, before in copies.items():
        with served(copy) as restored:
            restored.admin().expect("raffle show fete", "round")
        daemon = restored.dump("daemons/raffle.o")
        tickets, wins = Counter(daemon["raffles"]["fete"]["tickets"]), Counter()
        for file in files_in(restored, "draws"):
            assert (restored.save / file).read_text() == (game.save / file).read_text()
            for kind, *words in map(str.split, record_in((restored.save / file).read_text())):
                if kind == "entry":
                    tickets[words[0]] += int(words[1])
                elif kind == "winner":
                    wins[words[1]] += 1
        assert sum(wins.values()) >= before["draws"]
        for name in names:
            saved = restored.dump(f"players/{name}.o")
            claimed = wins[name] - len(daemon.get("claims", {}).get(name, []))
            assert saved["gold"] + tickets[name] == 10**9 + 50 and tickets[name] >= before[name]
            assert saved.get("exp", 0) == claimed >= before[f"{name} claims"]


@contextlib.contextmanager
def slow_backup(game, copy):
    """A backup that has listed the files and copied the daemons, and waits on a pipe before it
    copies the draws, the ledger and the players."""
    pipe = game.save / "daemons" / "zzz"
    os.mkfifo(pipe)

    def writing_end():
        with contextlib.suppress(OSError):
            return os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)

    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(back_up, game, copy)
        end = eventually(writing_end, "the backup to reach the pipe")
        try:
            yield
        finally:
            os.close(end)
    pipe.unlink()
    assert done.result().returncode == 0, done.result().stderr


def test_checkpoints_and_a_restart_in_the_middle_of_a_backup_lose_nothing(new_game):
    game, copy = new_game, new_game.folder / "copy"
    game.settings["ledger_file_kib"] = 1
    merlin, ann = start_quiet(game).admin(), game.create("ann")
    to_shop(ann)
    create(merlin, "fete", repeat="yes")
    with slow_backup(game, copy):
        for _ in range(3):
            win(merlin, ann, "fete")
            ann.expect("claim", "You claim 500 gold")
        buy(ann, 4, "fete")
        game.restart()
        assert not copy.exists()
    with served(copy) as restored:
        ann = restored.login("ann")
        ann.expect("tickets", "You hold 4 tickets")
        assert gold(ann) == 50 - 7 + 1500
    # A server that runs may be in the middle of a checkpoint, with two segments.
    game.restart().stop()
    assert len(files_in(game, "journal")) == 1
    game.check()


def test_a_file_that_the_listing_misses_is_found_through_the_journal(game, wizard, ann):
    game.restart().admin().expect("grant ann 5 gold", "You grant")
    file, aside = game.save / "players" / "ann.o", game.folder / "ann.o"
    file.rename(aside)
    with slow_backup(game, game.folder / "copy"):
        aside.rename(file)
    with served(game.folder / "copy") as restored:
        assert gold(restored.login("ann")) == 55


def test_a_backup_is_private_and_up_to_date_and_changes_nothing(stopped):
    copy, before = stopped.folder / "copy", contents(stopped.save)
    copy.mkdir(mode=0o755)
    done = back_up(stopped, f"{copy}/")
    assert done.returncode == 0 and "no problems" in done.stdout
    assert contents(stopped.save) == before
    for path in (copy, *copy.rglob("*")):
        assert stat.S_IMODE(path.stat().st_mode) == (0o700 if path.is_dir() else 0o600), path
    assert "\ngold 37\n" in tombola("dump", copy / "players" / "ann.o").stdout


def test_a_bad_target_or_source_is_explained_and_leaves_nothing(stopped):
    folder, save, areas = stopped.folder, stopped.save, stopped.areas
    (folder / "link").symlink_to(save)
    (folder / "hidden" / ".git").mkdir(parents=True)
    before = contents(folder)
    for source, target, wanted in [
        (save, areas, "exists, and is not an empty folder"),
        (save, folder / "faketime", "exists, and is not an empty folder"),
        (save, save, "exists, and is not an empty folder"),
        (save, folder / "hidden", "not empty"),
        (save, save / "copy", "cannot be inside the save folder"),
        (save, folder / "link" / "copy", "cannot be inside the save folder"),
        (save, folder / "no" / "copy", "No such file"),
        (folder / "nothing", folder / "copy", "No such file"),
        (areas, folder / "copy", "not a save folder"),
    ]:
        done = tombola("backup", target, "--save", source)
        assert done.returncode == 1 and "no backup" in done.stderr and wanted in done.stderr, target
        assert contents(folder) == before
    for words in ([], [""], ["a", "b"], ["--force"], ["a", "--save"]):
        assert tombola("backup", *words).returncode == 2


def flip(file, at):
    data = bytearray(file.read_bytes())
    data[at] ^= 1
    file.write_bytes(data)


def test_a_damaged_file_is_copied_and_reported(stopped):
    copy = stopped.folder / "copy"
    flip(stopped.save / "players" / "ann.o", -5)
    done = back_up(stopped, copy)
    assert done.returncode == 1 and "players/ann.o" in done.stderr and "true copy" in done.stderr
    assert (copy / "players/ann.o").read_bytes() == (stopped.save / "players/ann.o").read_bytes()


def test_a_damaged_journal_makes_no_backup(stopped):
    flip(stopped.save / files_in(stopped, "journal")[-1], 45)
    before = contents(stopped.folder)
    done = back_up(stopped, stopped.folder / "copy")
    assert done.returncode == 1 and "no backup" in done.stderr and "is damaged" in done.stderr
    assert contents(stopped.folder) == before


@pytest.mark.parametrize("file, harm, wanted", [
    ("players/ann.o", lambda file: flip(file, -5), "players/ann.o is damaged"),
    ("players/ann.o", os.remove, "ann has 0 gold, but by the ledger should have 37"),
    ("prizes/fete-1-1.o", os.remove, "prizes/fete-1-1.o is missing"),
    ("ledger/000001.tsv", lambda file: os.truncate(file, 99), "cut short"),
], ids=["flipped", "no player", "no prize", "truncated"])
def test_check_names_the_damage_in_a_backup(stopped, file, harm, wanted):
    copy = stopped.folder / "copy"
    assert back_up(stopped, copy).returncode == 0
    harm(copy / file)
    done = tombola("check", "--save", copy)
    assert done.returncode == 1 and wanted in done.stderr


def passwd(game, name, typed):
    return tombola("passwd", name, "--save", game.save, stdin=typed)


def test_passwd_lets_an_admin_back_in_and_leaves_no_trace_of_the_password(stopped):
    done = passwd(stopped, "Merlin", f" {NEW}\r\n")
    assert (done.returncode, done.stdout) == (0, "The password of merlin is changed.\n")
    stopped.start().connect().expect(f"connect merlin {PASSWORD}", "wrong password")
    merlin = stopped.connect()
    merlin.expect(f"connect merlin {NEW}", "Exits:")
    merlin.expect("ledger merlin operator", "password set by the operator")
    assert gold(stopped.login("ann")) == 37
    running = passwd(stopped, "merlin", "something else\n")
    assert running.returncode == 1 and "in use" in running.stderr
    stopped.stop()
    stopped.check()
    assert NEW not in done.stderr
    for data in filter(None, contents(stopped.folder).values()):
        assert NEW.encode() not in data and PASSWORD.encode() not in data


def test_passwd_refuses_bad_input_and_keeps_the_old_password(stopped):
    for name, typed, wanted in [
        ("nobody", NEW, "no character called 'nobody'"),
        ("../ann", NEW, "a name is"),
        ("ann", "abc\n", "too short"),
        ("ann", "x" * 5000, "too long"),
        ("ann", "battery\x1b[Dstaple\n", "control character"),
        ("ann", "", "no password was given"),
    ]:
        done = passwd(stopped, name, typed)
        assert done.returncode == 1 and wanted in done.stderr and not done.stdout
    assert "not a save folder" in tombola("passwd", "ann", "--save", stopped.areas).stderr
    assert tombola("passwd", "ann", "--save", stopped.folder / "typo").returncode == 1
    assert not (stopped.folder / "typo").exists()
    assert tombola("passwd").returncode == 2
    stopped.start().login("ann")


@pytest.mark.parametrize("again, status, wanted, valid", [
    (NEW, 0, "is changed", NEW), ("battery stable", 1, "differ", PASSWORD)], ids=["same", "typo"])
@pytest.mark.parametrize("setsid", [["setsid", "--ctty"], ["setsid"]], ids=["login", "su"])
def test_passwd_on_a_terminal_asks_twice_without_echo(
        stopped, setsid, again, status, wanted, valid):
    ours, theirs = os.openpty()
    process = subprocess.Popen([*setsid, BINARY, "passwd", "ann", "--save", stopped.save],
                               stdin=theirs, stdout=theirs, stderr=theirs)
    screen = ""
    try:
        for prompt, typed in (("password: ", NEW + "\n"), ("again: ", again + "\n"), (wanted, "")):
            while prompt not in screen:
                assert select.select([ours], [], [], PATIENCE)[0], screen
                screen += os.read(ours, 4096).decode()
            os.write(ours, typed.encode())
        assert process.wait(PATIENCE) == status
        assert termios.tcgetattr(theirs)[3] & termios.ECHO
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    assert_no_sanitizer_report(screen)
    assert "battery" not in screen
    stopped.start().connect().expect(f"connect ann {valid}", "Exits:")
