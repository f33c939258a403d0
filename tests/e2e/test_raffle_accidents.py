"""A restored backup, a lost prize, and a board that follows changes of terms."""

import hashlib
import re
import shutil

import pytest
from harness import flat, tombola
from play import (DAY, HOUR, NOON, buy, create, end_of, files_in, gold, jump, record_in, round_of,
                  start_quiet, to_shop, win)
from prizes import carried, claim

NEW_SEED = "restored from a backup, so this round has a new seed"


@pytest.fixture
def game(new_game):
    return start_quiet(new_game)


@pytest.fixture
def fete(wizard, ann, bob):
    create(wizard, "fete", "cost=2 pool=gold:500,potion prizes=2 repeat=yes")
    to_shop(ann, bob)
    buy(ann, 3, "fete")
    buy(bob, 5, "fete")


def commitments(client):
    """The round's own, and then those that it replaces."""
    return re.findall(r"\b[0-9a-f]{64}\b", client.do("read board fete").split("game's key")[0])


def back_up(source, target):
    done = tombola("backup", target, "--save", source)
    assert done.returncode == 0, done.stderr
    return target


def restore(game, copy):
    game.stop()
    shutil.rmtree(game.save)
    shutil.copytree(copy, game.save)


def test_a_restored_round_gets_a_new_seed_once_and_keeps_its_tickets(game, fete, wizard, ann):
    [first] = commitments(ann)
    copy = back_up(game.save, game.folder / "copy")
    assert commitments(ann) == [first]
    wizard.do("raffle draw fete")
    public = record_in(ann.do("proof fete"))

    restore(game, copy)
    ann = game.start().login("ann")
    second, replaced = commitments(ann)
    assert replaced == first != second
    ann.expect("read board", NEW_SEED, "8 tickets, 3 yours")
    assert f"the commitment {second} replaces {first}" in game.log()
    for again in game.crash, game.restart:
        ann = again().login("ann")
        assert commitments(ann) == [second, first]
    assert game.dump("daemons/raffle.o")["raffles"]["fete"]["replaces"] == [first]

    game.admin().do("raffle draw fete")
    proof = ann.do("proof fete")
    record = record_in(proof)
    assert record[1] == f"commitment {second}" and record[3:5] == public[3:5]
    assert hashlib.sha256(bytes.fromhex(record[2].split()[1])).hexdigest() == second
    assert tombola("verify", "-", stdin=proof).returncode == 0
    assert len(commitments(ann)) == 1
    ann.expect("read board", absent=[NEW_SEED])


def test_each_restore_has_a_seed_of_its_own_and_any_copy_can_be_marked(game, fete, ann):
    seen = commitments(ann)
    game.stop()
    plain = shutil.copytree(game.save, game.folder / "plain")
    game.start()
    twice = back_up(back_up(plain, game.folder / "once"), game.folder / "twice")
    for _ in range(2):
        restore(game, twice)
        new, replaced = commitments(game.start().login("ann"))
        assert replaced == seen[0] and new not in seen
        seen.append(new)
    restore(game, back_up(game.save, game.folder / "later"))
    assert commitments(game.start().login("ann"))[1:] == [seen[0], seen[2]]


def test_an_overdue_round_keeps_its_seed_and_its_winners(game, fete, wizard, ann):
    copy = back_up(game.save, game.folder / "copy")
    jump(game, ann, NOON + 2 * HOUR)
    record = record_in(ann.do("proof fete 1"))
    restore(game, copy)
    ann = game.start().login("ann")
    assert record_in(ann.do("proof fete 1")) == record and len(record) == 7
    ann.expect("read board", absent=[NEW_SEED])


def lose_prize(game, how="missing"):
    game.stop()
    file = game.save / "prizes/fete-1-2.o"
    whole = file.read_bytes()
    if how == "missing":
        file.unlink()
    else:
        file.write_bytes(whole[:-1])
    return lambda: file.write_bytes(whole)


@pytest.mark.parametrize("how", ["missing", "damaged"])
def test_no_tickets_are_sold_until_a_lost_prize_is_restored(game, fete, how):
    put_back = lose_prize(game, how)
    ann = game.start().login("ann")
    ann.expect("buy 1 fete", "a prize is missing", absent=["You buy"])
    ann.expect("buy 1", "No raffle is selling")
    ann.expect("read board", "suspended", "No tickets are sold while a prize is missing", "3 yours")
    game.admin().expect("raffle draw fete", "cannot be drawn", "prizes/fete-1-2.o")
    assert "'fete' sells no tickets, since it lacks prizes/fete-1-2.o" in game.log()
    game.stop()
    put_back()
    game.start().login("ann").expect("buy 1 fete", "now hold 4")


@pytest.mark.parametrize("ending", ["running", "down"])
def test_a_round_that_ends_without_a_prize_is_refunded_and_the_next_begins(game, fete, ending):
    lose_prize(game)
    if ending == "down":
        game.set_time(NOON + HOUR + 60)
    ann = game.start().login("ann")
    assert "refunded 6 gold" in flat(ann.greeting) + jump(game, ann, NOON + HOUR + 60)
    assert gold(ann) == gold(game.login("bob")) == 50
    ann.expect("read board", "round 2", "Round 1 was refunded, since a prize was missing")
    assert "has ended without prizes/fete-1-2.o" in game.log()
    assert files_in(game, "draws") == []
    wizard = game.admin()
    assert round_of(wizard, "fete") == 2 and 0 <= end_of(wizard, "fete") - NOON - 2 * HOUR < 60
    win(wizard, ann, "fete")
    ann.expect("read board", absent=["refunded"])


def test_the_board_says_how_the_raffle_repeats_from_the_next_round(wizard, ann):
    create(wizard, "friday", "duration=3d repeat=yes")
    to_shop(ann)
    wizard.do("raffle set friday duration=7d")
    ann.expect("read board friday", "every 7d, from the next round", absent=["every 3d"])
    wizard.do("raffle set friday cost=4")
    ann.expect("read board friday", "1 gold a ticket", "every 7d at 4 gold a ticket, from the next")
    wizard.do("raffle draw friday")
    ann.expect("read board friday", "every 7d", absent=["next round"])


def test_a_week_is_seven_days_once_a_raffle_is_to_stop_being_weekly(game, wizard, ann):
    create(wizard, "fete", "duration=7d pool=weekly-gear repeat=yes")
    to_shop(ann)
    win(wizard, ann, "fete")
    wizard.do("raffle set fete duration=1h")
    jump(game, ann, NOON + 5 * DAY)
    claim(ann)
    jump(game, ann, NOON + 11 * DAY)
    assert "left)" in carried(ann)


def test_a_raffle_that_is_made_anew_points_to_the_last_draw_of_its_name(wizard, ann):
    create(wizard, "fete")
    to_shop(ann)
    win(wizard, ann, "fete")
    wizard.do("raffle delete fete")
    create(wizard, "fete")
    ann.expect("read board fete", "The last draw: round 1", "proof fete",
               absent=["No round has been drawn", "Nobody"])
