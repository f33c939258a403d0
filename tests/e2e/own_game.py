"""The game that `tombola init --empty` makes, for tests to add to."""

import re
import shutil

from harness import ROOT, tombola
from play import NOON

GAME, GALLEY = re.findall(r"^```lua\n(.*?)^```", (ROOT / "docs/game.md").read_text(), re.M | re.S)
CREDITS, CHITS = '{ "credits", one = "credit", start = 100 }', '{ "chits", one = "chit" }'


def declaring(*currencies):
    return f'game {{ start = "station/dock",\n currencies = {{ {", ".join(currencies)} }} }}'


def dock(more):
    return f'room {{ short = "The dock", exits = {{ east = "station/kiosk" }}, {more} }}'


def make_own(game, files=()):
    done = tombola("init", game.folder / "made", "--empty")
    assert done.returncode == 0, done.stderr
    game.clear_areas()
    shutil.copytree(game.folder / "made/areas", game.areas)
    for name, text in dict(files).items():
        game.write_area(name, text)
    game.set_time(NOON)
    return game


def purse(client):
    figures = re.findall(r"^ +(\w+): ([\d,]+)$", client.do("score"), re.M)
    return {label.lower(): int(number.replace(",", "")) for label, number in figures
            if label not in ("Exp", "Turns")}
