"""The pub."""

import pytest
from play import DAY, NOON, gold
from small_world import wait
from town import problems, start_town, walk


def pub(menu):
    return f"""room {{ inherit = "pub/bar", short = "A bar", unlinked = true, wild = true,
        contents = {{ "rat" }}, menu = {{ {menu} }} }}"""


RAT = {"rat": 'monster { short = "a rat", max_hp = 100000, damage = 1 }'}


@pytest.fixture
def game(new_game):
    return start_town(new_game, {**RAT, "bar": pub("""
        { name = "tea", price = 0 }, { name = "iced tea", price = 1, currency = "gems" },
        { name = "green soup", price = 1 }, { name = "grey soup", price = 1, heals_hp = 5,
          run = function() refuse("It is off.") end }""")})


@pytest.fixture
def ann(game):
    return walk(game.create("ann"), "east", "east")


def test_what_is_ordered_is_paid_for_and_heals(wizard, ann):
    for line in "menu", "list", "read menu", "order":
        ann.expect(line, "1. a pint of mild, for 2 gold (10 GP) 2. an eel pie, for 5 gold (25 HP)")
    wizard.do('eval local ann = find_player("ann") ann.hp = 1 ann.gp = 1')
    ann.expect("order pie", "You order an eel pie, and pay 5 gold.")
    ann.expect("buy 1", "It lives up to its name.")
    figures = ann.score()
    assert figures["gold"] == 43 and 26 <= figures["hp"] < 50 and 11 <= figures["gp"] < 21
    wizard.expect('eval find_object("town/inn").pies', "= 1")


def test_a_refused_order_costs_nothing(wizard):
    wizard.do("goto bar")
    wizard.expect("order soup", "Which do you mean: green soup or grey soup?")
    wizard.expect("order 5", "not on the 'menu'")
    wizard.expect("order iced tea", "That costs 1 gem")
    wizard.expect("order grey soup", "It is off.", absent=["You order"])
    wizard.expect("eval me.full_until", "nil")
    wizard.expect("order tea", "You order tea, and pay nothing.")
    wizard.do("kill rat")
    wizard.expect("order green soup", "fighting stops")
    assert gold(wizard) == 50


def test_one_can_hold_only_so_much_from_all_pubs_and_after_a_crash(game, wizard):
    walk(wizard, "east", "east")
    for _ in range(4):
        wizard.expect("order mild", "You order")
    wizard = game.crash().admin()
    wizard.do("goto bar")
    wizard.expect("order green soup", "another mouthful")
    wait(game, wizard, 300)
    wizard.expect("order green soup", "You order")
    wizard.expect("order green soup", "another mouthful")
    assert gold(wizard) == 41
    wizard.do("config serving_seconds 0")
    wizard.expect("order green soup", "You order")


def test_a_clock_that_was_ahead_leaves_nobody_full(game, ann):
    wait(game, ann, 365 * DAY)
    ann.expect("order mild", "You order")
    game.stop()
    game.set_time(NOON + DAY)
    game.start().login("ann").expect("order mild", "You order")


@pytest.mark.parametrize("menu, wanted", [
    ('{ name = "a", price = 1 },\n{ name = "b", price = -1 }', "3: in 'menu': 'price' must be"),
    ('{ name = "a", price = 1 },\n{ name = "b", prise = 1 }', "3: in 'menu': unknown key 'prise'"),
    ('{ name = "a", price = 1 }, { price = 1 }', "2: in 'menu': entry 2 has no 'name'"),
    ('"ale"', "2: in 'menu': entry 1 must be a table of keys"),
    ('\n{ name = "a", price = 1, currency = "beans" }', "3: there is no currency 'beans'"),
])
def test_a_menu_is_checked(new_game, menu, wanted):
    assert problems(new_game, {**RAT, "bar": pub(menu)}).startswith(f"bar.lua:{wanted}")
