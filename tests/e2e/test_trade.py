"""Shops."""

import re

import pytest
from harness import ROOT, flat
from play import gold, start_quiet
from small_world import carried, start_small

WORLD = {
    "village/square": """room { inherit = "trade/shop", short = "The store", buys = true,
        exits = { east = "t/stall", west = "t/lane" }, contents = { "t/pebble", "t/ring" },
        stock = { "t/club", "t/torch", "t/sack", "t/anvil" },
        lines = { sold = "She wraps it.", bought = "She sniffs." } }""",
    "t/stall": """room { inherit = "trade/shop", short = "The stall", stock = {
        { "t/club", price = 2, currency = "gems" }, { "t/pebble", price = 1, currency = "shells" },
        } }""",
    "t/lane": 'room { short = "The lane" }',
    "t/club": 'thing { short = "a club", long = "Knobbly.", damage = 2, worth = 9 }',
    "t/torch": 'thing { short = "a torch", light = 1, fuel = 600, worth = 4 }',
    "t/sack": 'thing { short = "a sack", capacity = 9, worth = 2 }',
    "t/anvil": 'thing { short = "an anvil", weight = 60, worth = 2 }',
    "t/pebble": 'thing { short = "a pebble" }',
    "t/ring": 'thing { short = "a ring", worth = 80, bound = "It will not come off." }',
}
STOCK_SHOPS = sorted(str(path.relative_to(ROOT / "areas").with_suffix(""))
                     for path in (ROOT / "areas").rglob("*.lua")
                     if re.search(r"\bstock = \{", path.read_text()))


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


def test_a_shop_lists_sells_and_buys_back_at_half(game, ann):
    ann.expect("list", "a club 9 gold damage 2", "You can 'sell' here too.")
    ann.expect("list club", "Knobbly.", "It costs 9 gold.")
    ann.expect("buy club", "You buy a club for 9 gold.", "She wraps it.")
    ann.expect("buy 3 torches", "You buy 3 torches for 12 gold.")
    ann.expect("value club", "would pay 4 gold for the club")
    ann.expect("sell club", "You sell the club for 4 gold.", "She sniffs.")
    ann = game.crash().login("ann")
    assert (gold(ann), carried(ann)) == (33, ["3 torches"])


def test_a_refused_purchase_changes_nothing(ann):
    for line, refusal in [
        ("buy", "Type it like this"),
        ("buy pony", "no 'pony' for sale"),
        ("list pony", "no 'pony' for sale"),
        ("buy 0 torches", "zero"),
        ("buy -1 torch", "negative"),
        ("buy 1.5 torches", "'1.5'"),
        ("buy 101 torches", "the limit is 100"),
        (f"buy {2**63 - 1} torches", "the limit is 100"),
        (f"buy {2**64} torches", f"'{2**64}'"),
        ("buy 6 clubs", "it costs 54 gold, and you have 50 gold"),
        ("buy 2 anvils", "You cannot carry the anvil"),
    ]:
        ann.expect(line, refusal, absent=["You buy"])
    assert (gold(ann), carried(ann)) == (50, [])
    ann.do("west")
    ann.expect("list", "only in a shop")


def test_value_and_sell_refuse_the_same_things(ann):
    for line in "get all", "buy 2 torches", "buy sack", "put torch in sack", "light torch":
        ann.do(line)
    for thing, refusal in [("pebble", "no use for it"), ("ring", "It will not come off."),
                           ("sack", "Empty the sack first."), ("torch", "about to vanish"),
                           ("pony", "You have no 'pony'.")]:
        ann.expect(f"value {thing}", refusal)
        ann.expect(f"sell {thing}", refusal)
    ann.expect("sell all", absent=["You sell", "She sniffs"])
    assert (gold(ann), len(carried(ann))) == (40, 4)


def test_selling_several_spares_what_is_in_use(ann):
    ann.do("buy 4 clubs")
    ann.do("wield club")
    ann.expect("sell 0 clubs", "You have no '0 clubs'.")
    ann.expect("sell 2 clubs", "You sell 2 clubs for 8 gold.")
    assert ann.do("sell all").count("You sell") == 1
    ann.expect("sell all", "apart from what you are using")
    assert (gold(ann), carried(ann)) == (26, ["a club (wielded)"])


@pytest.mark.parametrize("line", ["sell club", "drop club", "give club to bob", "put club in sack"])
def test_of_two_alike_it_is_the_spare_that_goes(ann, bob, line):
    for each in "buy 2 clubs", "buy sack", "wield club", line:
        ann.do(each)
    assert carried(ann) == ["a club (wielded)", "a sack"]


def test_gems_and_shells_buy_what_is_priced_in_them(wizard, ann):
    ann.do("east")
    ann.expect("list", "a club 2 gems", "a pebble 1 calle shell", absent=["'sell'"])
    ann.expect("buy club", "it costs 2 gems, and you have 0 gems")
    wizard.do("grant ann 5 gems")
    wizard.do("grant ann 1 shell")
    ann.expect("buy 2 clubs", "for 4 gems")
    ann.expect("buy pebble", "for 1 calle shell")
    ann.expect("value club", "This shop does not buy.")
    assert ann.do("sell all").count("This shop does not buy.") == 1
    ann.expect("score", "Gold: 50", "Gems: 1", "Shells: 0")


def test_no_stock_shop_sells_what_would_let_a_loop_make_gold(new_game):
    """Gold buys no gems or shells, and nothing that it buys sells for as much anywhere."""
    wizard = start_quiet(new_game).admin()
    wizard.set_width(200)
    for currency in "gold", "gems", "shells":
        wizard.do(f"grant merlin 100000 {currency}")
    listings = {}
    for shop in STOCK_SHOPS:
        wizard.do(f"goto {shop}")
        listings[shop] = wizard.expect("list", "For sale:")
    buyers = [shop for shop in STOCK_SHOPS if "'sell'" in listings[shop]]
    sold = 0
    for shop, listing in listings.items():
        wares = re.findall(r"^  (\S.*?)  +[\d,]+ (gold|gem|calle)", listing, re.M)
        assert len(wares) == len(re.findall(r"^  \S", listing, re.M)) > 0
        for ware, currency in wares:
            for buyer in buyers:
                before = wizard.score()
                wizard.do(f"goto {shop}")
                text = flat(wizard.do(f"buy {ware}"))
                assert "for sale here" not in text
                wizard.do(f"goto {buyer}")
                sold += wizard.do("sell all").count("You sell")
                wizard.do("drop all")
                after = wizard.score()
                paid_in = {"gold": "gold", "gem": "gems", "calle": "shells"}[currency]
                assert after[paid_in] < before[paid_in] or "You buy" not in text, ware
                assert after["gems"] <= before["gems"] and after["shells"] <= before["shells"], ware
    assert sold > 0
