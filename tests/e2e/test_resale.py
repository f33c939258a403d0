"""Loops that go through a shop and a bank."""

import pytest
from test_bank import branch
from town import problems, start_town

LOOP = "a player could make money by buying 'ring', and changing what it brings in at the rates of"


def shop(price, currency, keys):
    return {"shop": f"""room {{ inherit = "trade/shop", short = "A shop", unlinked = true,
                buys = true,
                stock = {{ {{ "ring", price = {price}, currency = "{currency}" }} }} }}""",
            "ring": f'thing {{ short = "a ring", {keys} }}',
            "gem": 'thing { short = "a gem", currency = "gems", amount = 1 }'}


# The town's bank asks 20 gold for a gem, and pays 15.
@pytest.mark.parametrize("price, currency, keys, gains", [
    (3, "gems", "worth = 121", False), (3, "gems", "worth = 122", True),
    (7, "shells", "worth = 41", False), (7, "shells", "worth = 42", True),
    (30, "gold", 'worth = 30, contents = { "gem" }', False),
    (28, "gold", 'worth = 28, contents = { "gem" }', True),
    (29, "gold", 'worth = 29, currency = "gems", amount = 2', True),
])
def test_no_ware_makes_money_through_the_banks(new_game, price, currency, keys, gains):
    found = problems(new_game, {**shop(price, currency, keys),
                                "far": branch((1, "gems", 7, "shells"))})
    assert found == (f"shop.lua:3: {LOOP} town/bank.lua\n" if gains else "")


def test_an_update_of_the_bank_does_not_close_such_a_loop(new_game):
    merlin = start_town(new_game, {**shop(1, "shells", "worth = 100"), "far": branch()}).admin()
    new_game.write_area("far", branch((49, "gold", 1, "shells")))
    merlin.expect("update far", f"{LOOP} far.lua", "Not updated")
