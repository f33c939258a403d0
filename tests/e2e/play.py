"""Moves that the tests of the game have in common."""

import calendar
import re
import time

from harness import flat, tombola

MINUTE, HOUR, DAY = 60, 3600, 86400
MIDNIGHT = calendar.timegm((2030, 3, 18, 0, 0, 0))
NOON = MIDNIGHT + 12 * HOUR
MOST = 2**63 - 1


def start_quiet(game):
    """Starts at noon and without the stock raffles, so that nothing happens unasked."""
    (game.areas / "raffles.lua").unlink()
    game.set_time(NOON)
    return game.start()


def jump(game, client, when):
    """Moves the clock, and returns what the client saw of all that fell due."""
    game.set_time(when)
    return flat(client.do("") + client.do(""))


def to_shop(*clients):
    for client in clients:
        client.expect("east", "board")


def create(wizard, name, terms="", **defaults):
    """Starts a raffle, with ordinary terms for those that are not given."""
    given = dict(term.split("=") for term in terms.split())
    merged = {"cost": 1, "duration": "1h", "pool": "gold:500", **defaults, **given}
    spelled = " ".join(f"{key}={value}" for key, value in merged.items())
    wizard.expect(f"raffle create {name} {spelled}", "has started")


def buy(client, count, raffle):
    client.expect(f"buy {count} {raffle}", "You buy")


def win(wizard, client, raffle):
    """Wins a round by holding its only ticket."""
    buy(client, 1, raffle)
    wizard.expect(f"raffle draw {raffle}", f"{client.name.title()} wins")
    client.hear("You have won")


def gold(client):
    return client.score()["gold"]


def round_of(wizard, raffle):
    return int(re.search(r", round (\d+)", wizard.do(f"raffle show {raffle}"))[1])


def end_of(wizard, raffle):
    stamp = re.search(r"Ends: (\S+Z)", flat(wizard.do(f"raffle show {raffle}")))[1]
    return calendar.timegm(time.strptime(stamp, "%Y-%m-%dT%H:%M:%SZ"))


def prizes_on(board):
    return re.findall(r"^ +\d+\w\w prize +(.*)$", board, re.M)


def record_in(text):
    """The lines of a draw's record, out of whatever else was on the screen."""
    return re.findall(r"^(?:raffle \S+ round|commitment|seed|entry|winner) .*$", text, re.M)


def files_in(game, folder):
    found = (game.save / folder).rglob("*")
    return sorted(str(path.relative_to(game.save)) for path in found if path.is_file())


def edit_saved(game, file, pattern, replacement):
    """Changes a stopped game's file as an operator would: dump, edit, load."""
    text, count = re.subn(pattern, replacement, tombola("dump", game.save / file).stdout,
                          count=1, flags=re.M)
    assert count == 1, f"{file} has no {pattern!r}"
    edited = game.folder / "edited.txt"
    edited.write_text(text)
    done = tombola("load", edited, game.save / file)
    assert done.returncode == 0, done.stderr
