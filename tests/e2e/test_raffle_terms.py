"""Titles, caps, stocks, levels and shops."""

import pytest
from harness import flat, tombola
from play import buy, create, end_of, gold, round_of, start_quiet, to_shop

STALL = """room { inherit = "raffle/shop", short = "The green stall", long = "It is green.",
  exits = { out = "village/square" } }"""

BAD_TERMS = {
    "draws=fri 8": "Friday 8pm",
    "draws=2030-03-18 11:00": "in the past",
    "draws=2099-01-01 11:00": "ten years",
    "draws=fri 8pm duration=1h": "not both",
    "draws=tomorrow 8pm opens=2030-03-25 9am": "not before its draw",
    "duration=1h opens=today 9am": "in the past",
    "duration=Friday 8pm": 'draws="Friday 8pm"',
    "duration=1h prizes=3": "try prizes=1",
    "duration=1h repeat=weekly": "repeat=yes",
    "duration=1h limit=0": "limit=5",
    "duration=1h stock=many": "stock=100",
    "duration=1h level=9999": "the top is",
    "duration=1h shop=nowhere": "cannot be its shop",
    'duration=1h title="Open': "quotation mark",
    "duration=1h title=" + "x" * 81: "80 bytes",
}


@pytest.fixture
def game(new_game):
    new_game.write_area("village/stall", STALL)
    return start_quiet(new_game)


def test_bad_terms_change_nothing(wizard):
    create(wizard, "fete")
    for bad, cause in BAD_TERMS.items():
        wizard.expect(f"raffle create gala cost=1 pool=gold {bad}", "Not created", cause)
        wizard.expect(f"raffle set fete {bad}", "Not changed", cause)
    wizard.expect("raffle list", absent=["gala"])
    wizard.expect("raffle show fete", absent=["next round"])


def test_a_title_stays_text_and_each_term_can_be_cleared(game, wizard, ann):
    wizard.expect('raffle create fete title=“The "Big" %^RED%^ %s; One” cost=1 duration=1h '
                  "about = Ann's roof, at last pool=gold repeat=yes limit=2 stock=9 level=1 "
                  "shop=village/stall opens=1h", "has started")
    to_shop(ann)
    ann.expect("read board", 'The "Big" %^RED%^ %s; One', "Ann's roof, at last", "2 tickets each",
               "9 of 9 left", "1 and up", "The green stall")
    wizard.expect('raffle set fete title="" about= limit=none stock=none level=none shop=none '
                  "opens=none", "limit=none")
    wizard.do("raffle draw fete")
    buy(ann, 10, "fete")
    game.stop()
    saved = game.dump("daemons/raffle.o")["raffles"]["fete"]
    assert not {"title", "about", "limit", "stock", "level", "shop", "opens", "draws"} & set(saved)


def test_a_purchase_past_a_cap_is_refused_whole_and_a_sell_out_draws(game, wizard, ann, bob):
    wizard.do("raffle create fete cost=1 pool=gold:5 draws=every fri 8pm limit=3 stock=5")
    end = end_of(wizard, "fete")
    to_shop(ann, bob)
    buy(ann, 2, "fete")
    ann.expect("buy 2 fete", "limit of 3", "leaves 1 more", absent=["You buy"])
    buy(ann, 1, "fete")
    bob.expect("buy 3 fete", "only 2 tickets left", absent=["You buy"])
    assert (gold(ann), gold(bob)) == (47, 50)
    bob.expect("buy 2 fete", "You buy", "sold out")
    ann.hear("round 1 of the fete raffle is drawn")
    assert (round_of(wizard, "fete"), end_of(wizard, "fete")) == (2, end)
    buy(ann, 3, "fete")
    game.kill()
    game.check()


def test_a_level_keeps_out_the_young(wizard, ann):
    create(wizard, "fete", "level=2")
    to_shop(ann)
    ann.expect("buy 1 fete", "level 2 and up", absent=["You buy"])
    wizard.do("grant ann 5000 exp")
    buy(ann, 1, "fete")


def test_a_shop_of_its_own_sells_it_for_as_long_as_it_stands(game, wizard, ann):
    create(wizard, "fete", "shop=village/stall repeat=yes")
    to_shop(ann)
    ann.expect("buy 1 fete", "only at The green stall", absent=["You buy"])
    wizard.do("goto village/stall")
    wizard.expect("buy 1", "You buy")
    wizard.do("raffle draw fete")
    wizard.do("goto village/raffle_shop")
    wizard.expect("claim", "You claim")
    game.stop()
    (game.areas / "village/stall.lua").unlink()
    buy(game.start().login("ann"), 1, "fete")


def test_a_plain_room_sells_only_the_raffle_that_names_it(wizard, ann):
    create(wizard, "gala")
    ann.expect("buy 1 gala", "only in", absent=["You buy"])
    create(wizard, "fete", "shop=village/square")
    ann.expect("list", "fete", "'list NAME' for more")
    ann.expect("odds", "fete, round 1", "gold:500 100%", absent=["gala"])
    ann.expect("odds FETE", "gold:500 100%")
    ann.expect("odds gala", "no game of chance called")
    ann.expect("buy 1 gala", "only at the raffle shop", absent=["You buy"])
    ann.expect("buy 1", "You buy 1 ticket in the fete raffle")
    wizard.do("raffle draw fete")
    ann.expect("claim", "You claim")
    wizard.do("raffle delete fete")
    ann.expect("claim", "only in the raffle shop")
    ann.expect("help buy", "raffle tickets")


def test_a_declaration_takes_the_same_keys(game, wizard):
    game.stop()
    game.write_area("raffles", """raffle "fair" { cost = 2, currency = "gems", pool = { "torch" },
      draws = "every Friday 8pm", opens = "tomorrow noon", title = "The Fair", limit = 2, stock = 9,
      level = 1, shop = "village/stall", about = [[
        For the
        roof.
      ]] }""")
    shown = flat(game.start().admin().do("raffle show fair"))
    assert ('currency=gems draws="fri 20:00" opens="2030-03-19 12:00" pool=torch prizes=1 '
            'repeat=yes limit=2 stock=9 level=1 shop=village/stall title="The Fair" '
            'about="For the roof."') in shown


def test_a_title_shows_at_once_and_a_cap_waits(wizard, ann):
    create(wizard, "fete", "title=Old about=Stale")
    to_shop(ann)
    wizard.expect("raffle set fete title=New about=none limit=1", "now has title=New about=none.",
                  "From its next round, the fete raffle has limit=1.")
    ann.expect("read board fete", "round 1", "New", absent=["Stale", "Limit"])
    buy(ann, 2, "fete")
    wizard.expect("raffle set fete title=Newer prizes=9", "Not changed")
    ann.expect("read board fete", absent=["Newer"])


def test_a_shop_is_named_as_players_see_it(wizard):
    wizard.do("config villagename Dibley")
    wizard.expect("raffle create fete cost=1 duration=1h pool=gold shop=village/square",
                  "at Dibley Square")
    wizard.expect("raffle show fete", "Shop Dibley Square")


def test_the_list_fits_a_narrow_screen(wizard):
    create(wizard, "fete", "currency=gems repeat=yes")
    wizard.set_width(40)
    assert "\n      1 gem, 0 sold, repeats\n" in wizard.do("raffle list")


def declare(game, terms):
    """Leaves the game stopped, and gives what `check` makes of the raffle."""
    game.stop()
    (game.areas / "village/stall.lua").unlink()
    game.write_area("raffles", f'raffle "fair" {{ cost = 1, {terms} }}')
    return tombola("check", "--areas", game.areas)


@pytest.mark.parametrize("times, warning, cause", [
    ('draws = "2020-03-22 20:00"', "a date that has passed", "in the past"),
    ('draws = "2039-03-22 20:00", opens = "2039-03-23 20:00"', "not open before", "not before"),
])
def test_a_declared_date_that_cannot_be_kept_is_a_warning(game, times, warning, cause):
    checked = declare(game, f'pool = {{ "gold" }}, {times}')
    assert checked.returncode == 0 and warning in checked.stderr
    game.start().admin().expect("raffle list", "no raffles")
    assert any("'fair' could not start" in line and cause in line
               for line in game.log().splitlines())


def test_a_declared_date_cannot_repeat(game):
    checked = declare(game, 'pool = { "gold" }, draws = "2039-03-22 20:00", repeats = true')
    assert checked.returncode and "raffles.lua:1: a date comes only once" in checked.stderr


def test_a_declared_opening_that_has_gone_by_is_open(game):
    checked = declare(game, 'pool = { "gold" }, opens = "2020-03-22 20:00", duration = "1d"')
    assert (checked.returncode, checked.stderr) == (0, "")
    game.start().admin().expect("raffle list", "fair", "draws in")


def test_a_declared_pool_without_exact_odds_runs_with_a_warning(game):
    pool = ", ".join(f'"gold:{n}*{n * n}.{n}7"' for n in range(1, 41))
    checked = declare(game, f'duration = "1d", prizes = 15, pool = {{ {pool} }}')
    assert checked.returncode == 0 and "too varied for exact odds" in checked.stderr
    ann = game.start().create("ann")
    to_shop(ann)
    ann.expect("odds fair", "To be picked first")


def test_a_rollover_is_not_shown_as_more_than_the_pot(wizard, ann):
    create(wizard, "half", "pool=pot:50+10 rollover=yes repeat=yes")
    wizard.do("raffle draw half")
    to_shop(ann)
    ann.expect("read board", "a pot of 20 gold so far", "10 gold, already counted in the pot")
    ann.expect("read board half history", "Nobody won a pot of 10 gold (50%")
