"""Seeded bots play for a month in one process, and nothing grows but the records.

TOMBOLA_SOAK_DAYS sets the days (at least 21), TOMBOLA_SOAK_COMMANDS the commands in each, and
TOMBOLA_SEED the bots' choices. With `-s`, a line of figures is printed each week.
"""

import os
import random
import re
from collections import Counter

from gauges import SANITIZED, gauge, resident_kib
from harness import flat
from play import DAY

DAYS = int(os.environ.get("TOMBOLA_SOAK_DAYS", 30))
COMMANDS = int(os.environ.get("TOMBOLA_SOAK_COMMANDS", 50))
SEED = int(os.environ.get("TOMBOLA_SEED", 1))
NAMES = ("ann", "bob", "cyd", "dee")
# Each outing begins in the square. A number is seconds that pass.
OUTINGS = [
    ["east", "read board", "buy 2 quick", "buy 1 daily", "buy 1 weekly", "claim", "tickets"],
    ["dip", "small", "large", "leave"],
    ["south", "east", "buy token", "pull red", "buy token", "pull green", "odds"],
    ["west", "sell all", "buy potion", "buy cudgel", "wield cudgel", "drink potion"],
    ["west", "buy torch", "east", "give torch to {friend}", "give 3 gold to {friend}", "say hello"],
    ["get torch", "drop 2 gold", "north", "drop all", "inventory", "score"],
    ["south", "south", "kill rat", 2, 2, 2, 2, 2, 2, "loot", "hunt", 2, 2, 2, 2, 2, 2, "loot"],
]
DEEDS = ("You buy", "You claim", "Out comes", "You sell", "You give", "You drop", "tries left",
         "You kill", "is drawn")


class Bots:
    def __init__(self, game):
        self.game, self.dice, self.deeds = game, random.Random(SEED), Counter()
        self.wizard = game.admin()
        self.clients = {name: game.create(name) for name in NAMES}
        for name in NAMES:
            self.wizard.do(f"grant {name} 1000000000 gold")

    def do(self, client, line):
        text = flat(client.do(line))
        self.deeds.update(deed for deed in DEEDS if deed in text)

    def recall(self, name):
        """From wherever a fight or a death left the bot."""
        self.wizard.expect(f'eval move_object(find_player("{name}"), here)',
                           absent=["Nothing was changed"])

    def outing(self):
        name, friend = self.dice.sample(NAMES, 2)
        if name not in self.clients:
            self.clients[name] = self.game.login(name)
        client, steps = self.clients[name], self.dice.choice(OUTINGS)
        self.recall(name)
        for step in steps:
            if isinstance(step, int):
                self.game.skip(step)
            self.do(client, "" if isinstance(step, int) else step.format(friend=friend))
        if self.dice.random() < 0.2:
            client.close()
            del self.clients[name]
        return len(steps)

    def day(self):
        for _ in range(4):
            commands = 0
            while commands < COMMANDS / 4:
                commands += self.outing()
            self.game.skip(DAY // 4)
            for client in self.clients.values():
                self.do(client, "look")

    def go_home(self):
        """So that each week is measured alike: nobody is in, and what was dropped is swept."""
        for name in NAMES:
            client = self.clients.pop(name, None) or self.game.login(name)
            self.recall(name)
            client.do("drop all")
            client.quit()
        self.game.skip(DAY + 1)
        self.wizard.do("look")
        self.wizard.do("look")


def state_bytes(game, without="draws|history|ledger|journal"):
    """The save folder without its records. A checkpoint may be renaming files meanwhile."""
    total = 0
    for folder, _, files in os.walk(game.save):
        if not re.match(without, os.path.relpath(folder, game.save)):
            for file in files:
                try:
                    total += os.path.getsize(os.path.join(folder, file))
                except FileNotFoundError:
                    pass
    return total


def test_a_month_of_play_leaves_only_records(new_game):
    game, weeks = new_game, []
    game.skip(0)
    bots = Bots(game.start(metrics_port=game.reserve_port()))
    for day in range(1, DAYS + 1):
        bots.day()
        if day % 3 == 0:
            bots.wizard.do("update all")
        if day % 7 == 0 or day == DAYS:
            bots.go_home()
            weeks.append({"objects": gauge(game, "objects"), "resident KiB": resident_kib(game),
                          "state bytes": state_bytes(game)})
            print(f"day {day}: {weeks[-1]}, {gauge(game, 'commands_total')} commands")
    game.stop()
    game.check()
    print(dict(bots.deeds), state_bytes(game), "bytes after the stop")
    assert not re.findall(r"^\S+ (?:error|warning) .*", game.log(), re.M)
    assert set(bots.deeds) == set(DEEDS)
    early, last = weeks[1], weeks[-1]
    assert last["objects"] <= early["objects"] + 30
    assert SANITIZED or last["resident KiB"] <= early["resident KiB"] + 2048
    assert state_bytes(game, without="draws|history|ledger") <= early["state bytes"] + 8192
