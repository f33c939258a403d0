"""Free tickets, voids, bans, revoked prizes, and the list of holders."""

import itertools
import re

import pytest
from harness import flat, tombola
from play import (HOUR, MOST, NOON, buy, create, edit_saved, files_in, gold, jump, start_quiet,
                  to_shop, win)
from test_web import player

FAIRY = """command "wish" {
  syntax = "<raffle> <count> [twist]",
  help = "Wish for tickets.",
  run = function(who, args)
    local given = give_tickets(who, args.raffle, tonumber(args.count), "a\\nwish")
    if args.twist then error("the wand snaps") end
    tell(who, "given: " .. tostring(given))
  end,
}"""


@pytest.fixture
def game(new_game):
    new_game.write_area("fairy", FAIRY)
    return start_quiet(new_game)


@pytest.fixture
def fete(wizard, ann, bob):
    """Ann has 4 tickets and Bob 1, at 3 gold each, and the draw is in an hour."""
    create(wizard, "fete", "cost=3 prizes=2 pool=gold:500,torch")
    to_shop(ann, bob)
    buy(ann, 4, "fete")
    buy(bob, 1, "fete")


def saved(game):
    game.stop()
    game.check()
    return game.dump("daemons/raffle.o")


def add_holders(game, count):
    game.stop()
    names = ("".join(letters) for letters in itertools.product("abcdefghijklmnop", repeat=5))
    spelled = "".join(f'"holder{name}":1,' for name in itertools.islice(names, count))
    edit_saved(game, "daemons/raffle.o", r'"tickets":\(\[', f'"tickets":([{spelled}')
    assert tombola("reconcile", "--save", game.save).returncode == 0
    return game.start().admin()


def test_a_cancel_refunds_only_what_was_paid(game, wizard, ann, bob, fete):
    game.create("cat").quit()
    wizard.expect("raffle give fete ann 2", "You give Ann 2 free tickets")
    ann.hear("You were given 2 free tickets")
    ann.expect("inventory", "6 entries")
    wizard.expect("raffle give FETE Cat 1", "You give Cat 1 free ticket")
    wizard.expect("ledger cat", "given by merlin")
    wizard = game.crash().admin()
    assert re.search(r"Ann +6 +2 +3/4", wizard.do("raffle holders fete"))
    wizard.expect("raffle cancel fete", "3 holders")
    ann, cat = game.login("ann"), game.login("cat")
    assert (gold(ann), gold(cat)) == (50, 50)
    assert "was cancelled, and your free tickets" in flat(cat.greeting)
    assert "free" not in saved(game)["raffles"]["fete"]


def test_a_round_that_has_lost_a_prize_refunds_only_what_was_paid(game, wizard, fete):
    wizard.do("raffle give fete ann 7")
    game.stop()
    (game.save / "prizes/fete-1-1.o").unlink()
    game.set_time(NOON + 2 * HOUR)
    assert gold(game.start().login("ann")) == 50


def test_a_free_ticket_wins_for_somebody_who_is_away(game, wizard, ann):
    create(wizard, "fete")
    ann.quit()
    wizard.do("raffle give fete ann 1")
    wizard.expect("raffle draw fete", "Ann wins")
    wizard.expect("raffle give fete ann 1", "takes no entries", absent=["You give"])


def test_a_script_gives_tickets_as_part_of_its_transaction(game, wizard, ann, fete):
    ann.expect("wish fete 2", "given: true")
    ann.expect("wish nothing 2", "given: false")
    ann.expect(f"wish fete {MOST}", "given: false")
    ann.expect("wish fete 5 twist", absent=["given"])
    ann.expect("wish fete 0", absent=["given"])
    assert re.search(r"fairy.lua:5.*at least 1, not 0", game.log())
    assert re.search(r"free: a.+wish", wizard.do("ledger ann wish"))
    raffle = saved(game)["raffles"]["fete"]
    assert (raffle["tickets"]["ann"], raffle["free"]) == (6, {"ann": 2})


def test_voids_refund_tell_and_add_up(game, wizard, ann, fete):
    wizard.do("raffle give fete ann 2")
    wizard.expect("raffle void fete ann alts", "You void Ann's 6 tickets", "refund 12 gold")
    assert "voided by Merlin (alts)" in flat(ann.hear("refunded 12 gold"))
    ann.expect("inventory", absent=["ticket"])
    wizard.expect("raffle void fete ann", "Nobody called 'ann' holds")
    buy(ann, 1, "fete")
    ann.quit()
    wizard.expect("raffle void fete ann " + "x" * 201, "at most 200")
    wizard.expect("raffle void fete ann", "refund 3 gold")
    wizard.expect("ledger ann voided", "voided by merlin: alts")
    ann = game.crash().login("ann")
    assert "was voided by Merlin" in flat(ann.greeting) and "cancelled" not in ann.greeting
    assert gold(ann) == 50
    daemon = saved(game)
    raffle = daemon["raffles"]["fete"]
    assert (raffle["tickets"], raffle["voided"], daemon["notices"]) == ({"bob": 1}, {"ann": 7}, {})
    game.start().admin().expect("raffle draw fete", "Bob wins", absent=["Ann"])
    assert "voided" not in saved(game)["raffles"]["fete"]


def test_a_ban_that_outlasts_the_round_takes_the_tickets_out(game, wizard, fete):
    wizard.expect("ban ann 2h", "You ban")
    wizard.expect("raffle holders fete", "1 holder", "100%", absent=["Ann"])
    wizard.expect("raffle give fete ann 1", "banned until after the draw")
    wizard.expect("ledger ann voided", "banned by merlin")
    wizard.do("unban ann")
    assert gold(game.login("ann")) == 50
    assert saved(game)["raffles"]["fete"]["voided"] == {"ann": 4}


def test_a_short_ban_or_one_of_an_address_costs_no_tickets(game, wizard, fete):
    wizard.do("ban ann 30m")
    wizard.do("ban 127.0.0.1")
    news = jump(game, wizard, NOON + 2 * HOUR)
    assert "Ann wins" in news and "Bob wins" in news


def test_a_short_ban_holds_at_a_draw_that_comes_early(game, wizard, fete):
    wizard.do("ban ann 30m")
    wizard.expect("raffle draw fete", "Bob wins", absent=["Ann"])
    wizard.do("unban ann")
    assert gold(game.login("ann")) == 50


def test_a_ban_that_the_save_folder_already_holds_is_applied(game, wizard, fete):
    wizard.do("ban zed")
    game.stop()
    edit_saved(game, "daemons/bans.o", '"zed"', '"ann"')
    game.start()
    assert saved(game)["raffles"]["fete"]["voided"] == {"ann": 4}


def test_a_ban_while_the_worker_draws_is_in_time(game, wizard, fete):
    wizard.do(f"raffle give fete ann {10**15}")
    wizard = add_holders(game, 100_000)
    # Both lines are read at once, and the worker needs far longer than the first of them takes.
    wizard.write(b"raffle draw fete\r\nban ann\r\n")
    news = wizard.hear("2nd: ")
    assert "Ann wins" not in news
    [claim] = saved(game)["claims"]["ann"]
    assert claim.pop("since") and claim == {"raffle": "fete", "round": 1, "refund": 12, "voided": 1}
    assert "entry ann" not in (game.save / "draws/fete/1").read_text()
    assert tombola("verify", game.save / "draws/fete/1").returncode == 0


def test_a_deletion_is_on_the_record(game, wizard, fete):
    wizard.do("raffle give fete ann 2")
    wizard.expect("delete ann confirm", "You delete")
    raffle = saved(game)["raffles"]["fete"]
    assert (raffle["voided"], raffle["free"]) == ({"ann": 6}, {})


def test_an_unclaimed_prize_can_be_revoked(game, wizard, ann):
    create(wizard, "fete", "repeat=yes")
    to_shop(ann)
    win(wizard, ann, "fete")
    win(wizard, ann, "fete")
    wizard.expect("raffle revoke fete ann", "Name the round")
    wizard.expect("raffle revoke fete ann 3", "No prize from round 3")
    wizard.expect("raffle revoke fete ann 2 alts", "You revoke")
    ann.hear("revoked")
    ann.expect("read board fete", "(revoked)")
    wizard.expect("ledger ann revoked", "revoked by merlin: alts")
    assert ann.do("claim").count("You claim") == 1
    wizard.expect("raffle revoke fete ann", "No prize from the fete raffle")
    assert saved(game)["claims"] == {}
    assert files_in(game, "prizes") == ["prizes/fete-3-1.o"]


def test_nobody_acts_on_a_higher_rank(wizard, ann, bob, fete):
    wizard.do("promote ann wizard")
    wizard.do("raffle give fete me 1")
    for line in "give fete merlin 1", "void fete merlin", "revoke fete merlin":
        ann.expect(f"raffle {line}", "above yours")
    bob.expect("raffle give fete bob 1", absent=["You give"])
    ann.expect("raffle give fete me 1", "You give yourself")
    wizard.expect("ledger ann given", "given by ann")


def test_holders_who_share_an_address_are_marked_across_a_restart(game, wizard, fete):
    for name, source in ("cat", "127.0.0.2"), ("dee", "127.0.0.3"):
        client = game.create(name, source)
        to_shop(client)
        buy(client, 1, "fete")
    eve = game.crash().create("eve", "127.0.0.2")
    to_shop(eve)
    buy(eve, 1, "fete")
    wizard = game.admin()
    listed = wizard.do("raffle holders fete")
    marks = dict(re.findall(r"^(\w+) .*(#\w+), shared by 2", listed, re.M))
    assert marks["Ann"] == marks["Bob"] != marks["Cat"] == marks["Eve"] and "Dee" not in marks
    wizard.expect("raffle holders fete cat", "2 holders at Cat's", "Eve", absent=["Ann"])
    wizard.expect("stat daemons/raffle", "origins <secret>")
    wizard.do("raffle void fete eve")
    wizard.expect("raffle holders fete cat", "1 holder at", absent=["shared"])
    assert "127.0.0" not in str(saved(game))
    game.start().admin().do("raffle draw fete")
    assert saved(game)["origins"] == {}


def test_an_address_is_the_forwarded_one_and_for_ipv6_its_64(game):
    wizard = game.restart(web_port="auto", trusted_proxies="127.0.0.1").admin()
    create(wizard, "fete")
    for name, address in ("ann", "2001:db8::1"), ("bob", "2001:db8::2"), ("cat", "2001:db8:1::1"):
        client = player(game, name, X_Forwarded_For=address)
        client.do("east")
        assert "You buy" in client.do("buy 1 fete")
    assert re.findall(r"^(\w+) .*shared", wizard.do("raffle holders fete"), re.M) == ["Ann", "Bob"]


def test_holders_come_a_page_at_a_time(game, fete):
    wizard = add_holders(game, 250)
    pages = [wizard.do(f"raffle holders fete {page}") for page in ("", 2, 3)]
    names = [re.findall(r"^(\w+) +\d+ +0 ", page, re.M) for page in pages]
    assert [*map(len, names)] == [100, 100, 52] and len({*sum(names, [])}) == 252
    assert "raffle holders fete 2" in pages[0] and "For the next" not in pages[2]
    wizard.expect(f"raffle holders fete {MOST}", "only 3 pages")
    wizard.expect("raffle holders fete 0", "at least 1")


def test_more_free_tickets_than_tickets_is_found_by_check(game, wizard, fete):
    wizard.do("raffle give fete ann 2")
    game.stop()
    edit_saved(game, "daemons/raffle.o", r'"free":\(\["ann":2', '"free":(["ann":7')
    assert "free tickets of 'ann'" in tombola("check", "--save", game.save).stderr
