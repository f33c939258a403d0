"""The `raffle` command."""

import pytest
from harness import flat
from play import (DAY, HOUR, MINUTE, MOST, NOON, buy, create, end_of, files_in, gold, jump,
                  prizes_on, round_of, start_quiet, to_shop, win)

BAD_TERMS = {
    "cost=0": "at least 1",
    "cost=-5": "at least 1",
    "cost=1.5": "whole number",
    "cost=lots": "whole number",
    f"cost={MOST + 1}": "too large",
    "duration=90": "needs a unit",
    "duration=0s": "too short",
    "duration=-1h": "whole number",
    "duration=1.5h": "whole number",
    "duration=3y": "unknown unit",
    "duration=99999999999999999999d": "too long",
    "pool=unicorn": "no prize 'unicorn'",
    "pool=potoin": "did you mean 'potion'",
    "pool=../x": "no prize '../x'",
    "pool=gold,,exp": "empty entry",
    "pool=gold:0": "amount",
    "pool=gold:-1": "amount",
    "pool=gold:1.5": "whole number",
    "pool=gold:1,000": "without them",
    f"pool=gold:{MOST + 1}": "too large",
    "pool=gold*0": "weight",
    "pool=" + ",".join(["exp"] * 101): "limit is 100",
    "prizes=0": "at least 1",
    "prizes=2": "more places than the pool holds",
    f"prizes={MOST}": "more places than the pool holds",
    "repeat=maybe": "yes or no",
    "colour=red": "no key 'colour'",
    "csot=1": "did you mean 'cost'",
    "prizes=1 prizes=1": "twice",
    "forever": "key=value",
}


@pytest.fixture
def game(new_game):
    return start_quiet(new_game)


def test_create_starts_at_once_with_one_prize_and_no_repeat(wizard):
    wizard.expect("RAFFLE CREATE Fete-2 cost=1,000 duration=1d12h pool=gold:7, potion*3", "started")
    wizard.expect("raffle list", "fete-2", "1,000")
    shown = wizard.expect("raffle show FETE-2",
                          "cost=1000 duration=1d12h pool=gold:7,potion*3 prizes=1 repeat=no")
    assert len(prizes_on(shown)) == 1
    assert abs(end_of(wizard, "fete-2") - (NOON + 36 * HOUR)) < MINUTE
    wizard.expect("raffle create fete-2 cost=1 duration=1h pool=gold", "already")


def test_bad_terms_are_refused_with_their_cause_and_change_nothing(game, wizard):
    create(wizard, "fete")
    game.stop()
    before = game.dump("daemons/raffle.o")
    wizard = game.start().admin()
    for bad, cause in BAD_TERMS.items():
        good = [term for term in ("cost=1", "duration=1h", "pool=gold")
                if term.split("=")[0] != bad.split("=")[0]]
        wizard.expect(f"raffle create gala {' '.join(good)} {bad}", "Not created", cause,
                      absent=["h..", "?."])
        wizard.expect(f"raffle set fete {bad}", "Not changed", cause, absent=["h..", "?."])
    for given, missing in (("duration=1h pool=gold", "cost"), ("cost=1 pool=gold", "duration"),
                           ("cost=1 duration=1h", "pool")):
        wizard.expect(f"raffle create gala {given}", f"needs a {missing}")
    game.stop()
    assert game.dump("daemons/raffle.o") == before
    assert files_in(game, "prizes") == ["prizes/fete-1-1.o"]


def test_a_name_is_a_letter_and_up_to_31_letters_digits_and_hyphens(wizard):
    for name in ("../x", "a/b", "a.o", "1st", "-a", "a_b", "fête", "%s%n", "a" * 33):
        wizard.expect(f"raffle create {name} cost=1 duration=1h pool=gold", "cannot be a raffle's")
    wizard.expect("raffle list", "no raffles")
    create(wizard, "a")
    create(wizard, "z-9" + "a" * 29)


def test_a_wizard_must_name_a_raffle_exactly(wizard):
    create(wizard, "fete")
    for action in ("show", "start", "stop", "draw", "cancel", "delete"):
        wizard.expect(f"raffle {action} fet", "no raffle called 'fet'", "'fete'")
        wizard.expect(f"raffle {action}", f"raffle {action} <name>")
    wizard.expect("raffle set fet cost=2", "no raffle called")
    wizard.expect("raffle darw fete", "Did you mean 'raffle draw'")
    wizard.expect("raffle", "raffle create", "raffle delete")
    assert round_of(wizard, "fete") == 1


def test_set_applies_from_the_next_round(game, wizard, ann):
    create(wizard, "fete", "cost=2 repeat=yes")
    end = end_of(wizard, "fete")
    wizard.expect("raffle set fete cost=7 duration=2h pool=exp:9,exp:8 prizes=2", "next round")
    wizard.expect("raffle set fete pool=gold", "more places")
    wizard, ann = game.crash().admin(), game.login("ann")
    to_shop(ann)
    ann.expect("buy 1 fete", "for 2 gold")
    assert end_of(wizard, "fete") == end
    assert "Ann wins 500 gold" in jump(game, wizard, end + 5)

    ann.expect("buy 1 fete", "for 7 gold")
    assert prizes_on(ann.do("read board")) == ["9 experience", "8 experience"]
    assert end_of(wizard, "fete") == end + 2 * HOUR


def test_stop_lets_the_round_finish_and_start_begins_another(game, wizard, ann):
    create(wizard, "fete", "repeat=yes")
    wizard.expect("raffle start fete", "already running")
    wizard.do("raffle stop fete")
    to_shop(ann)
    buy(ann, 1, "fete")
    assert "Ann wins" in jump(game, wizard, NOON + 2 * HOUR)
    wizard = game.restart().admin()
    for action in ("draw", "cancel"):
        wizard.expect(f"raffle {action} fete", "is idle")
    wizard.do("raffle set fete cost=9 repeat=yes")
    wizard.expect("raffle start fete", "Round 2", "It repeats")
    wizard.expect("raffle show fete", "9 gold a ticket")


def test_cancel_refunds_what_each_paid_at_once_or_at_the_next_login(game, wizard, ann, bob):
    create(wizard, "fete", "cost=3 repeat=yes")
    cyd = game.create("cyd")
    to_shop(ann, bob, cyd)
    for count, player in enumerate((ann, bob, cyd), 1):
        buy(player, count, "fete")
    wizard.do("raffle set fete cost=10")
    bob.quit()
    cyd.close()
    ann.hear("lost the link")
    wizard.expect("raffle cancel fete", "3 holders")
    ann.hear("refunded 3 gold")
    ann.expect("inventory", "50 gold", absent=["ticket"])
    assert "refunded 9 gold" in flat(game.login("cyd").greeting)
    wizard.expect("raffle delete fete", "deleted")

    assert "refunded 6 gold" in flat(game.crash().login("bob").greeting)
    game.crash()
    for name in ("ann", "bob", "cyd"):
        player = game.login(name)
        assert "refunded" not in player.greeting and gold(player) == 50
    game.stop()
    assert files_in(game, "prizes") == files_in(game, "draws") == []


def test_a_cancelled_raffle_stays_idle_though_it_repeats(game, wizard):
    create(wizard, "fete", "repeat=yes")
    wizard.do("raffle cancel fete")
    game.set_time(NOON + DAY)
    wizard = game.restart().admin()
    wizard.expect("raffle list", "idle")
    wizard.expect("callouts", absent=["fete"])


def test_a_refund_waits_until_the_purse_has_room(wizard, ann):
    create(wizard, "fete")
    to_shop(ann)
    buy(ann, 50, "fete")
    wizard.do(f"grant ann {MOST} gold")
    wizard.do("raffle cancel fete")
    ann.hear("50 gold waits")
    ann.expect("claim", "50 gold waits", absent=["nothing to claim"])
    ann.do("drop 50 gold")
    ann.expect("claim", "refunded 50 gold")
    assert gold(ann) == MOST


def test_delete_is_refused_while_tickets_are_sold(game, wizard, ann):
    create(wizard, "fete", "repeat=yes")
    to_shop(ann)
    buy(ann, 2, "fete")
    wizard.expect("raffle delete fete", "Tickets are sold")
    ann.expect("tickets", "2 tickets")
    wizard.do("raffle draw fete")
    wizard.expect("raffle delete fete", "is deleted")
    wizard.expect("callouts", absent=["fete"])
    game.stop()
    assert game.dump("daemons/raffle.o")["raffles"] == {}
    assert files_in(game, "prizes") == ["prizes/fete-1-1.o"]


def test_round_numbers_go_on_when_a_name_is_used_again(game, wizard, ann):
    to_shop(ann)
    for round_number in (1, 2):
        create(wizard, "fete", f"pool=gold:{round_number}")
        assert round_of(wizard, "fete") == round_number
        win(wizard, ann, "fete")
        wizard.do("raffle delete fete")
        wizard, ann = game.crash().admin(), game.login("ann")
    ann.expect("claim", "You claim 1 gold", "You claim 2 gold")
    assert files_in(game, "draws") == ["draws/fete/1", "draws/fete/2"]
