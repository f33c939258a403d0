"""Draws at a time on the clock, openings, extensions and their announcements."""

import calendar
import re

import pytest
from harness import flat, tombola
from play import DAY, HOUR, MINUTE, NOON, buy, end_of, jump, round_of, start_quiet, to_shop


@pytest.fixture
def game(new_game):
    return start_quiet(new_game)


def utc(month, day, hour, minute=0):
    return calendar.timegm((2030, month, day, hour, minute, 0))


def start(wizard, terms, *wanted, name="fete"):
    wizard.expect(f"raffle create {name} cost=1 pool=gold:5 {terms}", "has started", *wanted)


def test_the_zone_moves_the_clock_and_the_new_day_but_not_the_log(game, wizard, ann):
    ann.expect("time", "Mon 18 Mar 2030, 12:00 UTC")
    for wrong in ("Mars/Olympus", "Europe", "paris", "right/UTC"):
        wizard.expect(f"config timezone {wrong}", "Not changed", "Europe/Paris")
    wizard.do("config timezone Pacific/Auckland")
    ann.expect("time", "Tue 19 Mar 2030, 01:00 NZDT", "Pacific/Auckland")
    wizard.expect("eval date_of(time())", "19 March 2030")
    game.restart().login("ann").expect("time", "NZDT")
    game.set_time(utc(3, 19, 10, 30) - 30)
    game.admin().expect("time", "23:29 NZDT", "new day comes in 30m")
    assert "2030-03-19T01" not in game.log()
    game.stop()
    refused = tombola(*game.command("--set=timezone=Nowhere"))
    assert refused.returncode and "time zone" in refused.stderr


def test_an_areas_own_time_command_comes_first(game):
    game.stop()
    game.write_area("sundial", """command "time" { help = "Ask the sun.",
      run = function(player) tell(player, "It is teatime.") end }""")
    game.start().create("ann").expect("time", "teatime", absent=["UTC"])


def test_a_weekly_draw_keeps_its_hour_through_forcing_summer_time_and_downtime(game, wizard):
    wizard.do("config timezone Europe/Paris")
    start(wizard, "draws=every friday at 8pm", "repeats every Friday at 20:00", "20:00 CET")
    assert 86000 < int(re.search(r'\("fete"\) in (\d+) s', wizard.do("callouts"))[1]) <= DAY
    wizard.do("raffle draw fete")
    assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (2, utc(3, 22, 19))
    jump(game, wizard, utc(3, 22, 19) + 1)
    assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (3, utc(3, 29, 19))
    game.kill()
    game.set_time(utc(4, 17, 9))
    wizard = game.start().admin()
    wizard.expect("raffle show fete", "round 4", "Fri 19 Apr 2030, 20:00 CEST", '"fri 20:00"')
    assert end_of(wizard, "fete") == utc(4, 19, 18)


@pytest.mark.parametrize("ends", [
    [utc(3, 30, 1, 30), utc(3, 31, 1, 30), utc(4, 1, 0, 30)],
    [utc(10, 26, 0, 30), utc(10, 27, 0, 30), utc(10, 28, 1, 30)],
])
def test_a_skipped_or_doubled_time_gives_one_draw(game, wizard, ends):
    wizard.do("config timezone Europe/Paris")
    jump(game, wizard, ends[0] - HOUR)
    start(wizard, 'draws="daily 2:30"')
    for number, end in enumerate(ends, 1):
        assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (number, end)
        jump(game, wizard, end + 1)


def test_a_new_zone_moves_a_draw_unless_that_would_be_past(game, wizard):
    start(wizard, "draws=daily 20:00")
    start(wizard, "duration=2d", name="gala")
    gala = end_of(wizard, "gala")
    wizard.do("config timezone America/New_York")
    assert end_of(wizard, "fete") == utc(3, 19, 0)
    wizard = game.restart(timezone="Pacific/Auckland").admin()
    assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (1, utc(3, 19, 0))
    assert end_of(wizard, "gala") == gala


def test_repeat_follows_the_words(game, wizard):
    start(wizard, "draws=“8pm Friday”", "does not repeat; with repeat=yes", name="a")
    start(wizard, "repeat=no draws=daily 20:00", "does not repeat", name="b")
    start(wizard, "draws=tomorrow noon", "does not repeat.", "Tue 19 Mar 2030, 12:00", name="c")
    start(wizard, "draws=1d 12h repeat=yes", "repeats every 1d12h", name="d")
    wizard.expect("raffle set c repeat=yes", "only once")
    wizard.expect("raffle set d draws=2030-04-01 20:00", "once more, on Mon 1 Apr")
    jump(game, wizard, NOON + 2 * DAY)
    wizard.expect("raffle start c", "in the past", "raffle set c")
    wizard.expect("raffle show d", "round 2", "repeat=no", absent=["duration="])
    wizard.expect("raffle set c duration=7 days", "duration=7d")
    wizard.expect("raffle start c", "Round 2")
    wizard.expect("raffle show c", absent=["draws="])
    game.stop()
    game.check()


def test_a_last_date_that_has_gone_by_leaves_the_raffle_idle(game, wizard):
    start(wizard, "duration=2d repeat=yes")
    wizard.do("raffle set fete draws=tomorrow noon")
    jump(game, wizard, NOON + 3 * DAY)
    wizard.expect("raffle show fete", "idle", "repeat=no", absent=["could not start"])


def test_nothing_is_sold_before_the_opening_which_is_announced_once(game, wizard, ann):
    start(wizard, "opens=tue 9am draws=fri 8pm repeat=yes", "opens in 2", "Tue 19 Mar 2030, 09:00")
    to_shop(ann)
    ann.expect("buy 1 fete", "opens on Tue 19 Mar", absent=["You buy", "Now open"])
    ann.expect("read board", "Opens Tue 19 Mar", "Draw Fri 22 Mar", absent=["missing"])
    assert jump(game, ann, utc(3, 19, 9) + 1).count("Now open: the fete raffle") == 1
    buy(ann, 1, "fete")
    assert "Now open" not in jump(game, ann, utc(3, 19, 9) + 20)
    assert "Ann wins" in jump(game, ann, utc(3, 22, 20) + 1)
    ann.expect("buy 1 fete", "opens on Tue 26 Mar")
    game.kill()
    game.set_time(utc(4, 10, 12))
    ann = game.start().login("ann")
    ann.expect("buy 1 fete", "You buy", absent=["Now open"])
    assert end_of(game.admin(), "fete") == utc(4, 12, 20)


def test_a_duration_counts_from_the_opening(game, wizard):
    start(wizard, "opens=in 2 hours duration=10m repeat=yes")
    end = end_of(wizard, "fete")
    assert abs(end - NOON - 130 * MINUTE) < MINUTE
    jump(game, wizard, end + 1)
    assert end_of(wizard, "fete") == end + 10 * MINUTE


def test_a_last_call_comes_once_and_never_for_a_short_series(game, wizard, ann):
    start(wizard, "duration=10m repeat=yes", name="quick")
    start(wizard, "draws=today 2pm")
    heard = flat(ann.do("")) + jump(game, ann, NOON + 9 * MINUTE + 30)
    heard += jump(game, ann, NOON + 111 * MINUTE) + jump(game, ann, NOON + 112 * MINUTE)
    assert heard.count("Now open") == heard.count("Last call for the fete") == 1
    assert "quick" not in heard
    wizard, ann = game.crash().admin(), game.login("ann")
    assert "Last call" not in jump(game, ann, NOON + 113 * MINUTE)
    wizard.do("raffle extend fete 1h")
    assert jump(game, ann, NOON + 171 * MINUTE).count("Last call") == 1


def test_an_extension_outlasts_a_restart_and_a_clock_that_goes_back(game, wizard, ann):
    start(wizard, "duration=1h")
    start(wizard, "draws=2030-09-01 20:00", name="gala")
    to_shop(ann)
    buy(ann, 1, "fete")
    end = end_of(wizard, "fete") + 7 * DAY
    for bad, cause in (("soon", "like 90s"), ("3653d", "ten years")):
        wizard.expect(f"raffle extend fete {bad}", "Not extended", cause)
    wizard.expect('raffle extend fete by "7 days"', "Mon 25 Mar 2030, 13:00")
    ann.hear("put off until Mon 25 Mar")
    game.kill()
    game.set_time(NOON - DAY)
    wizard = game.start().admin()
    assert (end_of(wizard, "fete"), end_of(wizard, "gala")) == (end, utc(9, 1, 20))
    assert "Ann wins" in jump(game, wizard, end + 1)
    wizard.expect("raffle extend fete 1h", "idle")


def test_a_series_follows_a_clock_that_was_a_year_ahead(game, wizard):
    jump(game, wizard, NOON + 365 * DAY)
    start(wizard, "draws=fridays 8pm")
    jump(game, wizard, NOON)
    assert end_of(wizard, "fete") == utc(3, 22, 20)
