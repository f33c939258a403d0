"""How rounds start, keep time and end."""

import re

import pytest
from harness import flat
from play import (DAY, HOUR, MINUTE, NOON, buy, create, end_of, files_in, gold, jump, prizes_on,
                  round_of, start_quiet, to_shop, win)

RELIC = """prize "relic" {
  long = "It is very old.",
  weight = 2,
  configure = function(self)
    self.short = "a relic numbered " .. random(1, 1000000000000)
    self.damage = random(1, 1000000)
  end,
}"""

# Every figure and text differs, and there are keys that the relic never had.
RELIC_REWRITTEN = """prize "relic" {
  short = "a fake", long = "It is new.", weight = 500, damage = 1, armour = 7, heals_hp = 9,
  currency = "gold", amount = 1000, bound = "It sticks to you.", won = "Ha!", fixed = true,
}"""

# It breaks when a wizard sets the small box's price to 13.
MOODY = """prize "moody" {
  short = "a moody prize",
  configure = function() assert(setting("cost") ~= 13, "out of sorts") end,
}"""


@pytest.fixture
def game(new_game):
    new_game.write_area("prizes/relic", RELIC)
    new_game.write_area("prizes/moody", MOODY)
    return start_quiet(new_game)


def wait_of(wizard, raffle):
    waits = re.findall(rf'\("{raffle}"\) in (\d+) s', wizard.do("callouts"))
    assert len(waits) == 1
    return int(waits[0])


def test_raffles_run_side_by_side_in_one_mapping_of_mappings(game, wizard, ann):
    create(wizard, "fete", "cost=3 duration=90m pool=gold:7,exp:8 prizes=2 repeat=yes")
    create(wizard, "gala", "cost=5 duration=2d pool=potion")
    to_shop(ann)
    buy(ann, 2, "fete")
    buy(ann, 4, "gala")
    ends = {name: end_of(wizard, name) for name in ("fete", "gala")}
    game.stop()

    raffles = game.dump("daemons/raffle.o")["raffles"]
    keys = ("active", "repeat", "cost", "enddate", "num_prizes", "tickets", "winners",
            "last_winners")
    assert {name: [raffle[key] for key in keys] for name, raffle in raffles.items()} == {
        "fete": [1, 1, 3, ends["fete"], 2, {"ann": 2}, [], []],
        "gala": [1, 0, 5, ends["gala"], 1, {"ann": 4}, [], []],
    }
    assert len(raffles["fete"]["possible_prizes"]) == 2
    assert [game.dump(file)["amount"] for file in raffles["fete"]["actual_prizes"]] == [7, 8]
    assert files_in(game, "prizes") == sorted(raffles["fete"]["actual_prizes"]
                                              + raffles["gala"]["actual_prizes"])


def prizes_of_rounds(wizard, raffle, rounds):
    for _ in range(rounds):
        yield prizes_on(wizard.do(f"raffle show {raffle}"))
        wizard.do(f"raffle draw {raffle}")


def test_prizes_are_picked_without_replacement_and_stand_in_the_pools_order(wizard):
    create(wizard, "fete", "pool=gold:1,gold:2*9,gold:3,gold:4*50,gold:5 prizes=3 repeat=yes")
    for prizes in prizes_of_rounds(wizard, "fete", 20):
        assert len(prizes) == 3 and prizes == sorted(set(prizes))


def test_prizes_are_picked_by_weight(wizard):
    create(wizard, "fete", "pool=gold:1,gold:2*1000000000,gold:3,gold:4*1000000000 prizes=2",
           repeat="yes")
    # A light prize comes up once in some 300 million rounds; five times in twenty, never.
    assert list(prizes_of_rounds(wizard, "fete", 20)).count(["2 gold", "4 gold"]) > 15


def test_each_prize_is_cloned_and_configures_itself_afresh(wizard):
    create(wizard, "fete", "pool=relic,relic prizes=2 repeat=yes")
    seen = [prize for prizes in prizes_of_rounds(wizard, "fete", 3) for prize in prizes]
    assert len(set(seen)) == 6


@pytest.mark.parametrize("blueprint", [RELIC, RELIC_REWRITTEN, "not lua", None],
                         ids=["kept", "rewritten", "broken", "deleted"])
def test_the_winner_gets_the_very_object_that_the_board_described(game, wizard, ann, blueprint):
    create(wizard, "fete", "pool=relic")
    to_shop(ann)
    board = ann.do("read board fete")
    short, figures = prizes_on(board)[0], re.search(r"Damage \d+, weight 2\.", board)[0]
    game.stop()
    file, = files_in(game, "prizes")
    identity = game.dump(file)["__id"]

    if blueprint:
        game.write_area("prizes/relic", blueprint)
    else:
        (game.areas / "prizes/relic.lua").unlink()
    ann = game.start().login("ann")
    ann.expect("read board fete", short, "very old", figures)
    win(game.admin(), ann, "fete")
    ann = game.crash().login("ann")
    ann.expect("claim", f"You claim {short}", absent=["Ha!"])
    ann.expect("look relic", "very old", figures)
    ann.expect("drop relic", "You drop")
    ann.expect("get relic", "You take")
    game.stop()
    assert [item["__id"] for item in game.dump("players/ann.o")["__inventory"]] == [identity]


def test_a_call_out_waits_a_day_or_until_the_end_whichever_is_sooner(game, wizard):
    create(wizard, "brief", "duration=2h")
    create(wizard, "long", "duration=2d12h")
    for restarting in (False, True):
        if restarting:
            wizard = game.restart().admin()
        assert 2 * HOUR - MINUTE < wait_of(wizard, "brief") <= 2 * HOUR
        assert DAY - MINUTE < wait_of(wizard, "long") <= DAY
    end = end_of(wizard, "long")
    jump(game, wizard, end - 36 * HOUR)
    assert DAY - MINUTE < wait_of(wizard, "long") <= DAY
    jump(game, wizard, end - 12 * HOUR)
    assert 12 * HOUR - MINUTE < wait_of(wizard, "long") <= 12 * HOUR + 1


def test_a_round_ends_by_itself_and_one_that_does_not_repeat_falls_idle(game, wizard, ann):
    create(wizard, "fete")
    to_shop(ann)
    buy(ann, 1, "fete")
    assert "Ann wins 500 gold" in jump(game, wizard, end_of(wizard, "fete") + 5)
    ann.expect("buy 1 fete", "idle", absent=["You buy"])
    wizard.expect("callouts", absent=["fete"])

    to_shop(wizard)
    create(wizard, "blink", "duration=2s")
    ann.hear("round 1 of the blink raffle is drawn")


def test_a_round_that_ended_while_down_is_drawn_once_and_the_rhythm_is_kept(game, wizard, ann):
    create(wizard, "fete", "repeat=yes")
    to_shop(ann)
    buy(ann, 1, "fete")
    end = end_of(wizard, "fete")
    game.kill()
    game.set_time(end + 50 * HOUR + 20 * MINUTE)
    assert flat(game.start().login("ann").greeting).count("You have won") == 1

    wizard = game.crash().admin()
    assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (2, end + 51 * HOUR)
    assert game.login("ann").do("claim").count("You claim") == 1
    assert files_in(game, "draws") == ["draws/fete/1"]


def test_a_late_draw_keeps_the_rhythm_and_a_forced_one_starts_it_anew(game, wizard):
    create(wizard, "fete", "repeat=yes")
    end = end_of(wizard, "fete")
    jump(game, wizard, end + 3 * HOUR + 10 * MINUTE)
    assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (2, end + 4 * HOUR)

    now = end + 3 * HOUR + 30 * MINUTE
    jump(game, wizard, now)
    wizard.do("raffle draw fete")
    assert round_of(wizard, "fete") == 3
    assert abs(end_of(wizard, "fete") - (now + HOUR)) < MINUTE


def test_no_ticket_is_sold_after_the_end_though_the_clock_jumped(game, wizard, ann):
    create(wizard, "fete", "duration=30d")
    to_shop(ann)
    game.set_time(NOON + 31 * DAY)
    ann.expect("buy 1 fete", "No tickets", absent=["You buy"])
    assert gold(ann) == 50
    ann.expect("proof fete", "round 1", absent=["entry"])


@pytest.mark.parametrize("restarting", [False, True])
def test_a_clock_set_back_draws_nothing_twice(game, wizard, ann, restarting):
    create(wizard, "fete", "duration=10m repeat=yes")
    to_shop(ann)
    buy(ann, 1, "fete")
    end = end_of(wizard, "fete")
    assert "Ann wins" in jump(game, wizard, end + 5)

    jump(game, wizard, end - HOUR)
    if restarting:
        wizard, ann = game.restart().admin(), game.login("ann")
    for text in (ann.do("read board"), wizard.do("callouts"), wizard.do("raffle list")):
        assert "fete" in text and not re.search(r"-\d", text)
    buy(ann, 1, "fete")
    assert "drawn" not in jump(game, wizard, end + 5)
    assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (2, end + 10 * MINUTE)
    assert ann.do("claim").count("You claim") == 1


def test_a_broken_prize_script_stalls_only_the_next_round(game, wizard, ann):
    create(wizard, "fete", "pool=gold:5,moody prizes=2 repeat=yes")
    create(wizard, "gala", "repeat=yes")
    to_shop(ann)
    buy(ann, 1, "fete")
    end = end_of(wizard, "fete")
    wizard.do("config cost 13")
    assert "Ann wins 5 gold" in jump(game, wizard, end + 5)
    ann.expect("claim", "You claim 5 gold")
    ann.expect("buy 1 fete", absent=["You buy"])
    wizard.expect("raffle show fete", "could not start")
    assert "moody.lua:3" in game.log()
    assert round_of(wizard, "gala") == 2
    game.stop()
    assert files_in(game, "prizes") == ["prizes/gala-2-1.o"]

    wizard = game.start().admin()
    wizard.do("config cost 2")
    jump(game, wizard, end + 5 * MINUTE)
    assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (2, end + HOUR)


def test_a_new_game_has_three_repeating_raffles_and_a_deleted_one_stays_deleted(new_game):
    new_game.start().stop()
    raffles = new_game.dump("daemons/raffle.o")["raffles"]
    terms = {name: (each["duration"], each["repeat"], each["active"])
             for name, each in raffles.items()}
    assert terms == {"quick": (600, 1, 1), "daily": (DAY, 1, 1), "weekly": (7 * DAY, 1, 1)}

    new_game.start().admin().expect("raffle delete daily", "deleted")
    new_game.crash().admin().expect("raffle list", "quick", "weekly", absent=["daily"])


def test_a_lone_ticket_in_a_stock_raffle_is_no_gold_mine(new_game):
    new_game.start().stop()
    raffles = new_game.dump("daemons/raffle.o")["raffles"]
    assert raffles
    for raffle in raffles.values():
        pool = raffle["possible_prizes"]
        can_come_first = pool[:len(pool) - raffle["num_prizes"] + 1]
        assert not [each for each in can_come_first
                    if each["prize"] == "gold" and each.get("amount", 100) > raffle["cost"]]
