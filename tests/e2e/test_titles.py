"""Titles and pretitles: where they show, what they may say, and clearing them."""

import pytest
from harness import flat
from play import DAY, HOUR, NOON, jump, start_quiet
from prizes import GONE, carried, come_back, grant


@pytest.fixture
def game(new_game):
    return start_quiet(new_game)


@pytest.fixture
def dame(wizard, ann):
    for kind, text in [("pretitle", "Dame"), ("title", "the Bold")]:
        grant(wizard, "ann", kind)
        ann.expect(f"{kind} {text}", "You are now")
    return ann


def test_titles_show_in_who_look_and_score(dame, bob):
    for command in ["who", "look", "look at ann"]:
        bob.expect(command, "Dame Ann the Bold")
    dame.expect("score", "Dame Ann the Bold")


def test_a_title_is_replaced_only_with_a_new_right(wizard, dame):
    dame.expect("title the Bolder", "no right")
    grant(wizard, "ann", "title")
    dame.expect("pretitle Queen", "no right")
    dame.expect("title", "Dame Ann the Bold", "the right")
    dame.expect("title , Señora of Spoons", "You are now Dame Ann, Señora of Spoons.")


@pytest.mark.parametrize("kind, limit", [("title", 40), ("pretitle", 20)])
def test_bad_text_is_refused_and_keeps_the_right(wizard, ann, kind, limit):
    grant(wizard, "ann", kind)
    ann.expect(f"{kind} {'x' * (limit + 1)}", f"is {limit} characters")
    for text in ["%^RED%^Red", "[boss]", "(link-dead)", "$N", "W\u0456zard", "says: hi"]:
        ann.expect(f"{kind} {text}", "plain text")
    for text in ["the Wizard", "ADMIN", "W1z-ard", "w i z a r d", "Ádmín", "vvizard", "adrnin"]:
        ann.expect(f"{kind} {text}", "cannot pose as a rank")
    for text in ["\u0301", ",", "- -"]:
        ann.expect(f"{kind} {text}", "needs a letter")
    ann.expect(f"{kind} {'x' * limit}", "You are now")


def test_a_right_cannot_be_passed_on(wizard, ann, bob):
    grant(wizard, "merlin", "title")
    wizard.expect("give deed to bob", "made out to you")
    wizard.expect("drop deed", "made out to you")
    wizard.do("clone village/sack")
    wizard.do("put deed in sack")
    wizard.do("give sack to bob")
    bob.expect("title the Sly", "no right")


def test_a_wizard_clears_titles_of_somebody_here_or_away(game, wizard, dame, bob):
    bob.expect("untitle ann", absent=["You clear"])
    wizard.expect("untitle ann pretitle", "You clear Ann's pretitle")
    dame.hear("Merlin has cleared your pretitle")
    dame.expect("score", "Ann the Bold", absent=["Dame", "pretitle"])
    dame.quit()
    wizard.expect("untitle ann", "You clear Ann's title")
    wizard.expect("untitle ann", "has no title or pretitle")
    game.restart().login("ann").expect("who", "Ann", absent=["Bold"])


def test_a_pretitle_ends_while_its_owner_is_away(game, dame):
    ann = come_back(game, dame, NOON + 8 * DAY)
    assert f"Your pretitle {GONE}" in flat(ann.greeting)
    ann.expect("who", "Ann the Bold", absent=["Dame"])


def test_a_new_pretitle_outlasts_the_one_it_replaces(game, wizard, dame):
    jump(game, wizard, NOON + 3 * DAY)
    grant(wizard, "ann", "pretitle")
    dame.expect("pretitle Queen", "Queen Ann")
    assert "vanish" not in jump(game, dame, NOON + 8 * DAY)
    assert GONE in jump(game, dame, NOON + 10 * DAY + HOUR)


def test_an_unused_warrant_lapses(game, wizard, ann):
    grant(wizard, "ann", "pretitle")
    assert GONE in jump(game, ann, NOON + 7 * DAY + HOUR)
    assert "warrant" not in carried(ann)
    ann.expect("pretitle Dame", "no right")


def test_logging_in_again_adds_no_timers(game, wizard, dame):
    grant(wizard, "ann", "legendary")
    for _ in range(3):
        game.login("ann").quit()
    for _ in range(3):
        game.login("ann")
    wizard.do("")
    timers = wizard.do("callouts")
    while "more" in timers.splitlines()[-1].lower():
        timers += wizard.do("")
    assert timers.count("check_pretitle") == timers.count("expire") == 1, timers
