"""One player's file, restored from a backup or removed by hand."""

import itertools
import shutil
from collections import Counter

import pytest
from harness import PASSWORD, eventually, flat, tombola
from play import buy, create, edit_saved, files_in, gold, start_quiet, to_shop, win
from prizes import carried, grant
from test_saves import complaints, damage

SACK, CUDGEL, CAP = "village/sack", "village/cudgel", "village/cap"
PELLET, POTION = "gear/pellet", "prizes/potion"


@pytest.fixture
def game(new_game):
    return start_quiet(new_game)


def hand(wizard, name, *blueprints):
    for blueprint in blueprints:
        wizard.do(f"clone {blueprint}")
        wizard.expect(f"give {blueprint.split('/')[-1]} to {name}", "You give")


def keep_file(game, file="players/ann.o"):
    """Backs the game up, and returns what restores that one file."""
    assert tombola("backup", game.folder / "copy", "--save", game.save).returncode == 0
    return lambda: shutil.copy(game.folder / "copy" / file, game.save / file)


def reconcile(game):
    done = tombola("reconcile", "--save", game.save)
    assert done.returncode == 0, done.stderr
    game.check()
    assert "agrees" in tombola("reconcile", "--save", game.save).stdout
    return done.stdout


def things(game, file):
    """How many of each blueprint a file holds, at any depth."""
    def walk(variables):
        for thing in variables.get("__inventory", []):
            yield thing["__blueprint"]
            yield from walk(thing)
    return Counter(walk(game.dump(file)))


@pytest.mark.parametrize("first", ["reconcile", "ann", "bob"])
def test_a_prize_that_was_given_away_stays_given(game, wizard, ann, bob, first):
    grant(wizard, "ann", "potion")
    restore = keep_file(game)
    ann.expect("give potion to bob", "You give")
    game.stop()
    restore()
    assert "is in both players/ann.o and players/bob.o" in complaints(game)
    if first != "reconcile":
        game.start().login(first)
        game.login("bob" if first == "ann" else "ann")
        game.stop()
        assert "there are two of prizes/potion#" in game.log()
        found = complaints(game)
        assert "is in both players/ann.o and players/bob.o" in found and "reconcile" in found
    assert "a copy of what bob has" in reconcile(game)
    assert "potion" not in carried(game.start().login("ann"))
    assert carried(game.login("bob")).count("potion") == 1


def test_one_copy_stays_of_what_was_dropped_packed_sold_or_moved_in_a_heap(game, wizard, ann, bob):
    hand(wizard, "ann", SACK, CUDGEL, CAP, *[PELLET] * 5)
    grant(wizard, "ann", "potion")
    ann.expect("put cap in sack", "You put")
    ann.expect("put cudgel in sack", "You put")
    restore = keep_file(game)
    for line in ["get cudgel from sack", "put potion in sack", "give sack to bob",
                 "drop all pellets", "west"]:
        ann.do(line)
    ann.expect("sell cudgel", "You sell")
    game.stop()
    restore()
    reconcile(game)
    assert things(game, "players/ann.o") == {CUDGEL: 1}
    assert things(game, "players/bob.o") == {SACK: 1, CAP: 1, POTION: 1}
    assert things(game, "rooms/village/square.o") == {PELLET: 5}
    assert gold(game.start().login("ann")) == 50


def test_held_records_that_do_not_fit_lock_nobody_out_for_good(game, wizard, ann, bob):
    hand(wizard, "ann", CAP, CUDGEL)
    restore = keep_file(game)
    grant(wizard, "ann", "potion")
    ann.expect("give cap to bob", "You give")
    ann.expect("give cudgel to bob", "You give")
    wizard, ann, bob = game.restart().admin(), game.login("ann"), game.login("bob")
    ann.expect("give potion to bob", "You give")
    bob.expect("give cudgel to ann", "You give")
    hand(wizard, "ann", SACK)
    ann.expect("give 7 gold to bob", "You give")
    damage(game.save / "players/ann.o")
    game.stop()
    restore()
    game.start().connect().expect(f"connect ann {PASSWORD}", "damaged")
    assert "until 'tombola reconcile' takes it" in game.log()
    game.stop()
    assert "tombola reconcile" in complaints(game)

    assert "players/ann.o: restored" in reconcile(game)
    assert not (game.save / "journal/held").exists()
    assert things(game, "players/ann.o") == {CUDGEL: 1, SACK: 1}
    assert things(game, "players/bob.o") == {CAP: 1, POTION: 1}
    assert gold(game.start().login("ann")) == 43


def test_a_restored_room_gives_up_what_was_taken_from_it(game, wizard, ann):
    hand(wizard, "ann", CAP, CUDGEL)
    ann.do("drop cap")
    restore = keep_file(game, "rooms/village/square.o")
    ann.do("get cap")
    ann.do("drop cudgel")
    game.restart().login("ann").expect("get cudgel", "You take")
    game.kill()
    restore()
    reconcile(game)
    assert things(game, "players/ann.o") == {CAP: 1, CUDGEL: 1}
    game.start().login("ann").expect("look", absent=["cudgel", "cap"])


def test_a_copy_of_a_file_is_another_character_without_the_things(game, wizard, bob):
    hand(wizard, "bob", CAP)
    game.stop()
    shutil.copy(game.save / "players/bob.o", game.save / "players/abe.o")
    reconcile(game)
    assert "cap" in carried(game.start().login("bob")) and "cap" not in carried(game.login("abe"))


@pytest.mark.parametrize("how", ["stopped", "running", "killed", "reconciled"])
def test_whoever_takes_a_removed_name_inherits_nothing(game, wizard, ann, bob, how):
    for name in "fete", "gala", "fair":
        create(wizard, name, "repeat=yes")
    wizard.do("promote ann wizard")
    wizard.do("grant ann 9 gems")
    grant(wizard, "ann", "weekly-gear")
    ann.expect("drop gear", "You drop")
    to_shop(ann, bob)
    win(wizard, ann, "fete")
    buy(ann, 4, "gala")
    buy(bob, 1, "gala")
    buy(ann, 2, "fair")
    ann.quit()
    wizard.do("raffle cancel fair")
    file = game.save / "players/ann.o"
    if how == "running":
        game.restart(checkpoint_seconds=1).admin().expect("grant ann 100 gold", "You grant")
        eventually(lambda: game.dump("players/ann.o")["gold"] == 143, "a checkpoint")
    elif how == "killed":
        game.restart().admin().expect("grant ann 100 gold", "You grant")
        game.kill()
    else:
        game.stop()
    file.unlink()
    if how in ("killed", "reconciled"):
        reconcile(game)
    if how != "running":
        game.start()

    ann = game.create("ann")
    assert "refunded" not in ann.greeting and "You have won" not in flat(ann.greeting)
    assert (gold(ann), ann.score()["gems"]) == (50, 0)
    ann.expect("tickets", "You hold no raffle tickets", absent=["You have won"])
    ann.expect("raffle list", absent=["fete"])
    ann.expect("look", absent=["left)"])
    booked = flat(game.admin().do("ledger ann forfeited"))
    for entry in "-4 tickets:gala", "-1 prizes/fete-1-1.o", "-2 refund:fair/1":
        assert entry in booked
    assert ("-9 gems" in booked) == (how in ("stopped", "running"))
    ann = game.crash().login("ann")
    assert "left)" not in carried(ann)
    to_shop(ann)
    ann.expect("read board gala", "1 ticket, none yours")
    assert "prizes/fete-1-1.o" not in files_in(game, "prizes")


def test_a_name_that_is_taken_during_its_draw_wins_nothing(game, wizard, ann):
    create(wizard, "fete")
    game.stop()
    names = ("".join(letters) for letters in itertools.product("abcdefghijklmn", repeat=4))
    spelled = "".join(f'"holder{name}":1,' for name in names)
    edit_saved(game, "daemons/raffle.o", r'"tickets":\(\[', f'"tickets":(["ann":{2**62},{spelled}')
    reconcile(game)
    (game.save / "players/ann.o").unlink()
    wizard, comer = game.start().admin(), game.connect()
    wizard.expect("raffle draw fete", "the drum begins to turn")
    while "Exits:" not in (answer := flat(comer.do(f"create ann {PASSWORD}"))):
        assert "which is being drawn" in answer
    assert "winner 1 ann" in wizard.do("proof fete")
    comer.expect("tickets", absent=["You have won"])
    assert files_in(game, "prizes") == []


def test_ids_are_not_used_again_after_their_reserve_is_restored(game, wizard, ann):
    restore = keep_file(game, "daemons/ids.o")
    wizard = game.restart().restart().admin()
    game.login("ann")
    hand(wizard, "ann", CAP)
    game.stop()
    restore()
    assert "ids are reserved up to" in reconcile(game)
    [cap] = game.dump("players/ann.o")["__inventory"]
    assert game.dump("daemons/ids.o")["reserved"] >= cap["__id"]


def test_load_refuses_a_running_games_file_and_warns_of_a_journal(game, ann):
    game.restart().login("ann").expect("drop 5 gold", "You drop")
    file = game.save / "players/ann.o"
    before, text = file.read_bytes(), tombola("dump", file).stdout.replace("gems 0", "gems 3")
    done = tombola("load", "-", file, stdin=text)
    assert done.returncode == 1 and "in use" in done.stderr and file.read_bytes() == before
    game.kill()
    done = tombola("load", "-", file, stdin=text)
    assert done.returncode == 0 and "the journal has later changes to players/ann.o" in done.stderr
    assert "ann: +3 gems" in reconcile(game)
    assert tombola("load", "-", file, stdin=tombola("dump", file).stdout).stderr == ""
