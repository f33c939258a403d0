"""Titles, caps, stocks, levels and shops."""

import pytest
from harness import flat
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
    ann.expect("list", "fete")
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
