"""Moves that the tests of the prizes have in common."""

import re

from harness import flat
from play import NOON, create, to_shop, win

GONE = "has had its time, and vanishes"
UNARMED = "not wielding or wearing anything"


def win_prize(wizard, client, prize, terms=""):
    """From the square to the claim and back. Returns what the claim showed."""
    create(wizard, "fete", terms, pool=prize)
    to_shop(client)
    win(wizard, client, "fete")
    return claim(client)


def claim(client):
    text = flat(client.expect("claim", "You claim"))
    client.expect("west", "Square")
    return text


def grant(wizard, name, prize):
    wizard.expect(f"grant {name} prize {prize}", "You grant")


def come_back(game, client, when=NOON):
    """Logs out, restarts the server at that time, and logs in again."""
    client.quit()
    game.stop()
    game.set_time(when)
    return game.start().login(client.name)


def equip(client):
    """Puts on what was won, whichever kind the dice made it."""
    client.do("wield weapon")
    client.do("wear all")
    client.expect("equipment", absent=[UNARMED])


def might(client):
    """Attack and armour, as `score` shows them."""
    found = re.search(r"Attack (\d+), armour (\d+)", flat(client.do("score")))
    return int(found[1]), int(found[2])


def carried(client):
    client.do("")
    return flat(client.do("inventory"))
