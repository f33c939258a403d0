"""The save folder: what survives, what is refused, and that damage is never made worse."""

import re
import resource
import shutil

import pytest
from harness import PASSWORD, eventually, flat, tombola


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def damage(file, at=-5):
    """Flips a bit, and returns what the file held before."""
    good = file.read_bytes()
    bad = bytearray(good)
    bad[at] ^= 1
    file.write_bytes(bad)
    return good


def journal(game):
    return max(game.save.glob("journal/" + "[0-9]" * 12))


def complaints(game):
    before = snapshot(game.save)
    done = tombola("check", "--save", game.save)
    assert done.returncode == 1
    assert snapshot(game.save) == before
    return done.stderr


def refusal_to_start(game):
    done = tombola(*game.command())
    assert done.returncode == 1 and "listening" not in done.stdout
    return done.stderr


def test_check_passes_a_crashed_game_and_changes_nothing(game, ann):
    ann.do("drop 1 gold")
    game.kill()
    with open(journal(game), "ab") as file:
        file.write(b"torn")
    before = snapshot(game.folder)
    assert tombola("check", "--save", game.save, "--areas", game.areas).returncode == 0
    assert snapshot(game.folder) == before


def test_check_finds_damage_orphans_losses_and_copies_all_at_once(game, ann, bob):
    game.stop()
    prize = min(game.save.glob("prizes/*.o"))
    prize.rename(prize.with_name("stray.o"))
    damage(game.save / "players/ann.o")
    shutil.copy(game.save / "players/bob.o", game.save / "players/rob.o")
    found = complaints(game)
    for words in ["players/ann.o is damaged", "prizes/stray.o is an orphan",
                  f"prizes/{prize.name} is missing", "players/rob.o"]:
        assert words in found


def test_a_damaged_player_file_locks_out_that_player_alone_and_loses_nothing(game, ann, bob):
    game.restart().login("ann").do("drop 7 gold")
    game.kill()
    file = game.save / "players/ann.o"
    good = damage(file)
    bad = file.read_bytes()
    game.start()
    for again in [game.restart, game.crash, game.restart]:
        client = game.connect()
        for line in ["ann", f"connect ann {PASSWORD}", f"create ann {PASSWORD}"]:
            client.expect(line, "players/ann.o", "damaged", "Name:")
        game.login("bob").do("drop 1 gold")
        again()
        assert file.read_bytes() == bad
    assert "players/ann.o is damaged" in game.log()

    file.write_bytes(good)
    assert game.login("ann").score()["gold"] == 43
    game.stop()
    assert game.dump("players/ann.o")["gold"] == 43
    game.check()


def test_a_file_that_is_damaged_during_play_is_not_overwritten_either(game, ann):
    ann = game.restart().login("ann")
    file = game.save / "players/ann.o"
    good = file.read_bytes()
    file.write_bytes(b"")
    ann.do("drop 7 gold")
    game.stop()
    assert file.read_bytes() == b""
    file.write_bytes(good)
    assert game.start().login("ann").score()["gold"] == 43


@pytest.mark.parametrize("pattern", ["daemons/*.o", "rooms/village/square.o"])
def test_a_damaged_daemon_or_room_stops_the_start_and_is_named(game, wizard, pattern):
    wizard.do("drop 1 gold")
    game.stop()
    files = list(game.save.glob(pattern))
    assert files
    for file in files:
        good = damage(file)
        before = {each: each.read_bytes() for each in game.save.rglob("*.o")}
        assert f"{file.relative_to(game.save)} is damaged" in refusal_to_start(game)
        assert {each: each.read_bytes() for each in game.save.rglob("*.o")} == before
        file.write_bytes(good)
    game.start().admin().expect("look", "gold")


@pytest.mark.parametrize("tear", [lambda data: data[:-3], lambda data: data[:-20] + bytes(500)],
                         ids=["cut", "zeroed"])
def test_a_torn_end_of_the_journal_is_set_aside(game, ann, tear):
    ann.do("drop 1 gold")
    ann.do("drop 10 gold")
    game.kill()
    file = journal(game)
    file.write_bytes(tear(file.read_bytes()))
    ann = game.start().login("ann")
    assert "torn" in game.log() and list(game.save.glob("journal/*.torn"))
    assert ann.score()["gold"] == 49
    ann.do("get all")
    assert game.crash().login("ann").score()["gold"] == 50


def test_damage_in_the_middle_of_the_journal_stops_the_start(game, ann):
    ann.do("drop 1 gold")
    middle = journal(game).stat().st_size - 5
    ann.do("drop 10 gold")
    game.kill()
    file = journal(game)
    good = damage(file, middle)
    before = snapshot(game.save)
    assert f"journal/{file.name} is damaged" in refusal_to_start(game)
    assert f"journal/{file.name} is damaged" in complaints(game)
    assert snapshot(game.save) == before
    file.write_bytes(good)
    assert game.start().login("ann").score()["gold"] == 39


def test_after_a_clean_stop_the_files_are_the_whole_truth(game, wizard, ann):
    for _ in range(20):
        ann.do("drop 1 gold")
    game.stop()
    shutil.rmtree(game.save / "journal")
    game.check()
    game.start().login("ann").do("drop 5 gold")
    ann = game.crash().login("ann")
    assert ann.score()["gold"] == 25
    ann.do("get all")
    assert game.restart().login("ann").score()["gold"] == 50


def test_checkpoints_bring_the_files_up_to_date_and_trim_the_journal(new_game):
    new_game.skip(0)
    ann = new_game.start().create("ann")
    ann.do("drop 7 gold")
    old = journal(new_game)
    new_game.skip(61)
    ann.do("")
    eventually(lambda: not old.exists(), "the journal to be trimmed")
    assert new_game.dump("players/ann.o")["gold"] == 43
    ann.do("drop 1 gold")
    assert new_game.crash().login("ann").score()["gold"] == 42


def test_a_clone_id_is_never_used_again(game, wizard):
    ids = []
    for again in [game.crash, game.restart, game.crash]:
        wizard.write(b"clone prizes/potion\ndest potion\n" * 3)
        ids += [re.search(r"#(\d+)", wizard.reply())[1] for _ in range(6)][::2]
        wizard = again().admin()
    assert len(set(ids)) == 9


def test_what_is_dropped_survives_a_crash_until_the_sweeper_comes(new_game):
    (new_game.areas / "raffles.lua").unlink()  # their news would mention potions too
    new_game.skip(0)
    wizard = new_game.start().admin()
    wizard.do("clone prizes/potion")
    potion = wizard.do("look potion")
    wizard.do("drop potion")
    new_game.skip(23 * 3600)
    wizard.do("drop 5 gold")

    wizard = new_game.crash().admin()
    assert potion in wizard.do("look potion")
    wizard.expect("inventory", absent=["potion"])
    new_game.skip(2 * 3600)
    wizard.expect("", "sweeper", "potion")
    new_game.crash().admin().expect("look", "5 gold", absent=["potion"])
    new_game.kill()
    new_game.skip(24 * 3600)
    new_game.start().admin().expect("look", absent=["5 gold"])


def test_a_failed_write_stops_the_game_with_all_that_was_confirmed_and_no_more(game, ann, bob):
    bob.do("drop 1 gold")
    limit = journal(game).stat().st_size + 2000
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (limit, limit))
    confirmed = 0
    with pytest.raises(EOFError) as last_words:
        for _ in range(50):
            ann.expect("give 1 gold to bob", "You give")
            confirmed += 1
    assert "cannot save" in str(last_words.value) and "You give" not in str(last_words.value)
    seen = flat(bob.until_closed())
    assert "cannot save" in seen and seen.count("Ann gives") == confirmed > 0
    assert game.wait() == 1
    assert "File too large" in game.log()

    assert game.start().login("ann").score()["gold"] == 50 - confirmed
    assert game.login("bob").score()["gold"] == 49 + confirmed
