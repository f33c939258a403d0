"""The clerk, the board and the tickets."""

import re

import pytest
from harness import flat
from play import MOST, buy, create, gold, prizes_on, start_quiet, to_shop, win


@pytest.fixture
def game(new_game):
    return start_quiet(new_game)


@pytest.fixture
def ann(game, wizard):
    create(wizard, "weekly", "cost=2 duration=7d pool=gold:1500,exp:20 prizes=2 repeat=yes")
    ann = game.create("ann")
    to_shop(ann)
    return ann


def test_the_clerk_understands_what_people_type(wizard, ann):
    wizard.do("grant ann 5000 gold")
    ann.expect("buy ticket", "You buy 1 ticket in the weekly")
    create(wizard, "daily")
    held = 1
    for typed, count in (("buy 5 tickets for weekly", 5), ("BUY 1,000 Weekly", 1000),
                         ("buy 2 w", 2), ("buy weekly", 1), ("buy weekly 3", 3),
                         ("buy a ticket for the weekly raffle", 1), ("  buy   two   WEEK  ", 2),
                         ("buy 4 weekly tickets please", 4)):
        held += count
        ann.expect(typed, f"You buy {count:,} ticket", "weekly", f"now hold {held:,}")
    assert gold(ann) == 5050 - 2 * held


def test_an_ambiguous_request_is_asked_about_and_a_whole_name_beats_a_prefix(wizard, ann):
    create(wizard, "week")
    for typed in ("buy 1 we", "buy ticket"):
        ann.expect(typed, "Which", "weekly or week", absent=["You buy"])
    ann.expect("buy 1 week", "in the week raffle")


def test_a_raffle_may_be_named_like_a_word_of_the_request(wizard, ann):
    for name in ("ticket", "two", "a", "all", "board"):
        create(wizard, name)
    for name in ("ticket", "two", "a", "all", "board"):
        ann.expect(f"buy 3 {name}", f"You buy 3 tickets in the {name} raffle")
        ann.expect(f"read board {name}", f"{name}, round 1", "commitment")


def test_a_prefix_counts_though_it_is_also_a_small_word(wizard, ann):
    create(wizard, "tombola")
    ann.expect("buy 2 to", "in the tombola raffle")
    ann.expect("buy 2 tickets to weekly", "in the weekly raffle")
    create(wizard, "a")
    ann.expect("buy a ticket", "Which", absent=["You buy"])


def test_a_bad_request_names_its_cause_and_costs_nothing(ann):
    for typed, cause in (("0 weekly", "zero"), ("-1 weekly", "negative"), ("1.5 weekly", "whole"),
                         ("1e3 weekly", "whole"), ("1,00 weekly", "commas"), ("1 2", "one number"),
                         (f"{MOST + 1} weekly", "too large"), (f"{2**64 + 1} weekly", "too large"),
                         (f"{MOST} weekly", "too many"), ("26 weekly", "cannot afford"),
                         ("1 ../x", "no raffle"), ("1 weekyl", "Did you mean 'weekly'"),
                         ("1 %s%n", "no raffle"), ("You buy", "cannot make out")):
        ann.expect(f"buy {typed}", cause, absent=["You buy"])
    assert gold(ann) == 50
    ann.expect("tickets", "no raffle tickets")
    buy(ann, 25, "weekly")
    assert gold(ann) == 0


def test_the_counter_and_the_board_are_in_the_shop_alone(ann):
    ann.expect("look", "Exits: west.")
    buy(ann, 1, "weekly")
    ann.do("west")
    ann.expect("buy 1 weekly", "raffle shop", absent=["You buy"])
    ann.expect("read board", absent=["weekly"])
    ann.expect("tickets", "weekly", "1 ticket")


def test_purchases_are_not_announced(ann, bob):
    to_shop(bob)
    buy(ann, 1, "weekly")
    ann.do("say done")
    assert flat(bob.hear("done")) == 'Ann says, "done"'


def test_the_board_lists_price_time_prizes_sales_and_the_readers_chance(wizard, ann, bob):
    to_shop(bob, wizard)
    buy(ann, 1, "weekly")
    buy(bob, 7, "weekly")
    board = ann.expect("read board", "2 gold a ticket", "8 tickets, 1 yours", "1/8 (12.5%)",
                       absent=["commitment"])
    assert re.search(r"weekly.* (7d|6d 23h)\n", board)
    assert prizes_on(board) == ["1,500 gold", "20 experience"]
    bob.expect("read the board", "7/8 (87.5%)")
    wizard.expect("read board", "none yours", " 0%")
    ann.expect("odds", "1/8", "gold:1500")


def test_the_board_of_one_raffle_adds_its_history_and_commitment(wizard, ann):
    create(wizard, "daily")
    ann.hear("Now open: the daily raffle")
    ann.expect("read board weekly", "No round", absent=["daily"])
    win(wizard, ann, "weekly")
    board = ann.expect("read board WEE", "round 2", "Ann won 1,500 gold", "newest first Ann")
    assert re.search(r"commitment\s+[0-9a-f]{64}\n", board)
    ann.expect("read board monthly", "no raffle called 'monthly'")


@pytest.mark.parametrize("columns", [80, 40])
def test_the_board_fits_the_screen_and_loses_nothing(wizard, ann, columns):
    name = "the-grand-midsummer-prize-draw-2"
    create(wizard, name, f"pool=gold:{MOST},basic-gear,potion prizes=3 repeat=yes")
    win(wizard, ann, name)
    wizard.do(f"grant ann {10**18} gold")
    buy(ann, 10**18, name)
    ann.set_width(columns)
    for line in ("read board", f"read board {name}", "tickets", "odds"):
        text = ann.expect(line, name, f"{10**18:,}")
        assert max(map(len, text.splitlines())) <= columns, text
    rows = ann.do("read board weekly").splitlines()
    starts = {re.match(r"  \w+( prize)? +", row).end() for row in rows
              if re.match(r"  (Price|1st|2nd|Sold|Chance)", row)}
    assert len(starts) == 1


def test_a_player_carries_one_ticket_a_raffle_and_it_shows_their_entries(game, wizard, ann):
    create(wizard, "daily")
    for count, raffle in ((2, "weekly"), (3, "weekly"), (1, "daily")):
        buy(ann, count, raffle)
    for restarting in (False, True):
        if restarting:
            ann = game.crash().login("ann")
        carried = ann.expect("inventory", "weekly raffle (5 entries)", "daily raffle (1 entry)")
        assert carried.count("a ticket") == 2
    ann.expect("read weekly ticket", "5 entries")
    game.admin().do("raffle draw weekly")
    ann.hear("You have won")
    ann.expect("inventory", "daily", absent=["weekly"])


def test_a_ticket_cannot_be_dropped_given_or_destructed(wizard, ann):
    to_shop(wizard)
    buy(ann, 2, "weekly")
    for line in ("drop ticket", "drop all", "give ticket to merlin", "give all to merlin"):
        ann.expect(line, "stays with you")
    ticket = re.search(r"raffle/ticket#\d+", wizard.do("stat ann"))[0]
    wizard.expect(f"dest {ticket}", "cannot be destructed")
    ann.expect("inventory", "2 entries")
    wizard.expect("inventory", absent=["ticket"])


def test_a_cloned_or_forged_ticket_enters_nobody(game, wizard, ann):
    game.write_area("press", """thing {
      short = "a press",
      actions = {
        stamp = function(self) present("blank", environment(self)).raffle = "weekly" end,
      },
    }""")
    game.write_area("forgery", """thing {
      short = "a ticket for the weekly raffle (9 entries)",
      vars = { raffle = "weekly", entries = 9 },
    }""")
    wizard = game.restart().admin()
    to_shop(wizard)
    wizard.expect("clone raffle/ticket", "blank")
    wizard.expect("clone press", "You clone")
    wizard.expect("stamp", "broken", "raffle")
    wizard.expect("clone forgery", "You clone")
    wizard.expect("tickets", "no raffle tickets")
    wizard.expect("raffle draw weekly", "Nobody")
