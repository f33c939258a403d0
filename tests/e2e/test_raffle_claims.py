"""Prizes, from the draw to the winner's hands."""

import re

import pytest
from harness import flat, tombola
from play import MOST, buy, create, files_in, gold, prizes_on, start_quiet, to_shop, win


@pytest.fixture
def game(new_game):
    new_game.write_area("prizes/anvil", 'prize "anvil" { short = "an anvil", weight = 60 }')
    new_game.write_area("prizes/dud", """prize "dud" {
      short = "a dud",
      on_claim = function(_, player)
        give_currency(player, 1000, "gold", "test")
        assert(setting("cost") == 13, "it fizzles")
      end,
    }""")
    return start_quiet(new_game)


@pytest.fixture
def ann(game):
    ann = game.create("ann")
    to_shop(ann)
    return ann


def winners_of(game, raffle):
    return game.dump("daemons/raffle.o")["raffles"][raffle]["winners"]


def test_a_claim_hands_the_prize_over_once_and_blanks_its_file(game, wizard, ann):
    create(wizard, "fete")
    win(wizard, ann, "fete")
    game.stop()
    file, = files_in(game, "prizes")
    assert winners_of(game, "fete") == [{"player": "ann", "prize": "500 gold", "file": file}]

    ann = game.start().login("ann")
    ann.expect("read board fete", "waiting")
    ann.write(b"claim\r\nclaim\r\nclaim fete\r\n")
    assert [ann.reply().count("You claim") for _ in range(3)] == [1, 0, 0]
    assert gold(ann) == 549
    ann.expect("read board fete", "collected")
    game.stop()
    assert winners_of(game, "fete") == [{"player": "ann", "prize": "500 gold", "file": ""}]
    assert files_in(game, "prizes") == []


def test_the_result_is_announced_everywhere_and_only_the_winner_can_claim(wizard, ann, bob):
    create(wizard, "fete")
    win(wizard, ann, "fete")
    assert "You have won" not in bob.hear("Ann wins 500 gold")
    to_shop(bob)
    bob.expect("claim", "nothing to claim", absent=["You claim"])
    ann.do("west")
    ann.expect("claim", "raffle shop", absent=["You claim"])
    ann.expect("tickets", "You have won 500 gold")


@pytest.mark.parametrize("leaving", ["quit", "close"])
def test_a_winner_who_was_away_is_told_at_each_login_until_the_claim(game, wizard, ann, leaving):
    create(wizard, "fete")
    buy(ann, 1, "fete")
    getattr(ann, leaving)()
    wizard.expect("raffle draw fete", "Ann wins")
    for _ in range(2):
        ann = game.login("ann")
        assert "You have won 500 gold" in flat(ann.greeting)
    ann.expect("inventory", absent=["ticket"])
    ann.expect("claim", "You claim")
    assert "You have won" not in game.login("ann").greeting


def test_unclaimed_prizes_survive_later_rounds_and_the_deletion_of_their_raffle(game, wizard, ann):
    create(wizard, "fete", "pool=gold:100 repeat=yes")
    wizard.do("raffle set fete pool=gold:20")
    win(wizard, ann, "fete")
    win(wizard, ann, "fete")
    for _ in range(6):
        wizard.do("raffle draw fete")
    wizard.expect("raffle delete fete", "deleted")

    ann = game.crash().login("ann")
    assert re.findall(r"You claim (\d+)", ann.do("claim fete")) == ["100", "20"]
    assert gold(ann) == 168
    ann.expect("proof fete 1", "winner 1 ann")
    game.stop()
    assert files_in(game, "prizes") == []
    game.check()


def test_claiming_an_old_prize_leaves_the_latest_winners_entry_alone(game, wizard, ann, bob):
    create(wizard, "fete", "repeat=yes")
    to_shop(bob)
    win(wizard, ann, "fete")
    win(wizard, bob, "fete")
    ann.expect("claim", "You claim")
    game.stop()
    assert winners_of(game, "fete")[0]["file"] == "prizes/fete-2-1.o"


def test_a_claim_may_name_one_raffle(wizard, ann):
    for name, amount in (("fete", 1), ("gala", 2), ("moot", 3)):
        create(wizard, name, f"pool=gold:{amount}")
    win(wizard, ann, "fete")
    win(wizard, ann, "gala")
    ann.expect("claim moot", "nothing to claim", absent=["You claim"])
    ann.expect("claim ../x", "no raffle", absent=["You claim"])
    ann.expect("CLAIM my prize from GA", "You claim 2 gold", absent=["1 gold"])
    ann.expect("claim all", "You claim 1 gold", absent=["2 gold"])


def test_a_prize_that_cannot_be_carried_stays_open_and_the_others_are_paid(game, wizard, ann):
    create(wizard, "fete", "pool=anvil")
    create(wizard, "gala")
    wizard.do("grant ann prize anvil")
    win(wizard, ann, "fete")
    win(wizard, ann, "gala")
    ann.expect("claim", "cannot carry", "You claim 500 gold", absent=["You claim an anvil"])

    ann = game.crash().login("ann")
    ann.expect("read board fete", "waiting")
    ann.expect("claim", "cannot carry", absent=["You claim"])
    ann.do("drop anvil")
    ann.expect("claim", "You claim an anvil")
    ann.expect("inventory", "an anvil")


def test_gold_that_the_purse_cannot_hold_stays_open(wizard, ann):
    create(wizard, "fete")
    win(wizard, ann, "fete")
    wizard.do(f"grant ann {MOST - 49 - 499} gold")
    ann.expect("claim", "limit", absent=["You claim"])
    ann.do("drop 1 gold")
    ann.expect("claim", "You claim")
    assert gold(ann) == MOST


def test_a_prize_whose_script_fails_at_the_claim_pays_nothing_and_stays_open(wizard, ann):
    create(wizard, "fete", "pool=dud")
    win(wizard, ann, "fete")
    ann.expect("claim", "kept for you", absent=["You claim"])
    assert gold(ann) == 49
    wizard.do("config cost 13")
    ann.expect("claim", "You claim a dud")
    assert gold(ann) == 1049


def test_a_damaged_prize_file_is_named_and_kept_and_can_be_mended(game, wizard, ann):
    create(wizard, "fete")
    win(wizard, ann, "fete")
    game.stop()
    file = game.save / "prizes/fete-1-1.o"
    whole = file.read_bytes()
    damaged = whole[:-1] + bytes([whole[-1] ^ 1])
    file.write_bytes(damaged)
    assert "prizes/fete-1-1.o" in tombola("check", "--save", game.save).stderr

    ann = game.start().login("ann")
    ann.expect("claim", "prizes/fete-1-1.o", absent=["You claim"])
    game.stop()
    assert file.read_bytes() == damaged
    file.write_bytes(whole)
    game.start().login("ann").expect("claim", "You claim 500 gold")


def test_the_stock_prizes_are_what_the_board_says(wizard, ann):
    for name, prize in (("a1", "exp:1234"), ("a2", "potion"), ("a3", "basic-gear")):
        create(wizard, name, f"pool={prize}")
    exp, potion, gear = prizes_on(ann.do("read board"))
    figures = re.search(r"(Damage|Armour) \d+, weight \d+", ann.do("read board a3"))[0]
    for name in ("a1", "a2", "a3"):
        win(wizard, ann, name)
    ann.expect("claim", *(f"You claim {prize}" for prize in (exp, potion, gear)))
    assert ann.score()["exp"] == 1234
    ann.expect("inventory", potion, gear)
    ann.expect("look gear", figures)
    assert re.search(r"Restores \d+ HP", ann.do("look potion"))
