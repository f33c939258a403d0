"""Colours and characters step down, players overrule what is detected, and screens are spoken."""

import re

import pytest
from harness import flat
from play import create, start_quiet, to_shop
from smart_client import SmartClient

ANSI, UTF8, COLOURS_256, READER, TRUE_COLOUR = 1, 4, 8, 64, 256


@pytest.fixture
def game(new_game):
    new_game.write_area("test/studio", """room { short = "A studio",
      long = "%^#ff8800%^amber%^B_#0000e0%^blue%^RESET%^ %^#ff88%^" }""")
    return start_quiet(new_game)


@pytest.mark.parametrize("mtts, shown", [
    (ANSI | TRUE_COLOUR, b"\x1b[38;2;255;136;0mamber\x1b[48;2;0;0;224mblue\x1b[0m"),
    (ANSI | COLOURS_256, b"\x1b[38;5;208mamber\x1b[48;5;20mblue\x1b[0m"),
    (ANSI, b"\x1b[33mamber\x1b[44mblue\x1b[0m"),
    (0, b"\namberblue"),
])
def test_colour_steps_down(game, wizard, mtts, shown):
    merlin = SmartClient(game, mtts=mtts | UTF8).enter("merlin", "connect")
    assert shown + b" %^#ff88%^" in merlin.raw("goto test/studio")


@pytest.mark.parametrize("charset, shown", [
    ("utf-8", "“Café” — Łódź… ß 中".encode()),
    ("latin-1", b'"Caf\xe9" -- L\xf3dz... \xdf ?'),
    ("ascii", b'"Cafe" -- Lodz... ss ?'),
])
def test_text_steps_down_for_each_listener(game, ann, bob, charset, shown):
    eve = SmartClient(game).enter("eve")
    eve.do(f"terminal charset {charset}")
    ann.do("say “Café” — Łódź… ß 中")
    assert shown in eve.raw("")
    assert "“Café” — Łódź… ß 中" in bob.do("")


def test_text_is_wrapped_after_it_has_stepped_down(game):
    eve = SmartClient(game, mtts=ANSI).enter("eve")
    eve.do("terminal width 20")
    lines = eve.do("say " + "a… " * 12).splitlines()
    assert "".join(lines).count("a...") == 12 and max(map(len, lines)) <= 20


@pytest.mark.parametrize("typed", ["％＾RED％＾", "%\u0301^RED%\u0301^"])
def test_stepping_down_makes_no_colour_code(ann, typed):
    ann.do("terminal charset ascii")
    ann.expect(f"say {typed}", "%^RED%^")


def test_choices_are_saved_and_auto_gives_them_up(game):
    mtts = ANSI | UTF8 | COLOURS_256
    eve = SmartClient(game, mtts=mtts).enter("eve")
    detected = ["TESTER", "colours 256 auto", "charset utf-8 auto", "width 80 auto",
                "reader off auto"]
    eve.expect("terminal", *detected)
    for line in ["colour true", "terminal charset ascii", "terminal width 60",
                 "terminal reader on"]:
        eve.do(line)
    eve = SmartClient(game.crash(), mtts=mtts).enter("eve", "connect")
    eve.expect("terminal", "colours: true, your choice (detected: 256).", "charset: ascii, your",
               "width: 60, your", "reader: on, your")
    for name in ["colours", "charset", "width", "reader"]:
        eve.do(f"terminal {name} auto")
    eve.expect("terminal", *detected)


def test_colour_on_overrules_a_client_that_claims_none(game):
    eve = SmartClient(game, mtts=UTF8).enter("eve")
    eve.expect("colour", "Colour is off.")
    eve.expect("colour on", "Colour is on.")
    assert b"\x1b[" in eve.raw("look")


@pytest.mark.parametrize("line, answer", [
    ("terminal width 5", "from 20 to 500"), ("terminal width", "from 20 to 500"),
    ("terminal charset morse", "utf-8, latin-1, ascii"), ("terminal reader maybe", "on, off or"),
    ("terminal smell on", "You can set"), ("colour 17", "'colour on'"),
])
def test_a_bad_choice_is_refused(ann, line, answer):
    ann.expect(line, answer)
    ann.expect("terminal", "width 80 auto", absent=["your choice"])


def test_a_screen_reader_hears_sentences_and_no_drawing(game, wizard):
    create(wizard, "fete")
    eve = SmartClient(game, mtts=ANSI | UTF8 | READER).enter("eve")
    to_shop(eve)
    board = eve.raw("read board").decode("latin-1")
    for sentence in ["The Raffle Board.", "fete, round 1: draws in", "Price: 1 gold a ticket.",
                     "1st prize: 500 gold."]:
        assert sentence in board
    for text in [eve.banner, board, eve.do("exits"), eve.do("odds")]:
        assert not re.search(r"\x1b|[-=.#]{3}|\S  +\S", text), text
    wizard.do("terminal reader on")
    wizard.expect("raffle list", "fete: Round 1, Cost 1, Sold 0, Repeats no, State draws in")


def test_a_chart_is_spoken_as_figures(wizard):
    wizard.do("goto village/arcade")
    assert "###" in wizard.do("odds green")
    wizard.do("terminal reader on")
    spoken = flat(wizard.do("odds green"))
    assert "#" not in spoken and ": Shown " in spoken
    assert re.search(r"Rolls? 1( to \d+)?: about \d+%\.", spoken)


def test_a_screen_reader_is_given_the_map_in_words(ann):
    ann.expect("help map", "---")
    ann.do("terminal reader on")
    ann.expect("help map", "the store is west", absent=["---", "|"])
    ann.expect("help", "map", absent=["spoken"])
