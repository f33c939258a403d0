"""Sixteen characters at one address, and the worst that they can type."""

import selectors
import socket
import struct
import threading
from string import ascii_lowercase

ADDRESS = "127.0.0.2"
NAMES = [f"imp{letter}" for letter in ascii_lowercase[:16]]
DEFAULT_LIMITS = {"command_rate": None, "connections_per_address": None, "accounts_per_hour": None}

LONG_LOOK = "look " + "1 " * 2040 + "x"
LONG_CHAT = "chat " + "blah " * 810
LONG_GOTO = "goto " + "x" * 4000


def make(wizard, blueprint, count, place):
    """`place` is Lua, such as `here`."""
    for done in range(0, count, 200):
        wizard.expect(f'eval for _ = 1, {min(200, count - done)} do '
                      f'clone_object("{blueprint}", {place}) end return "made"', "made")


def hang_up_rudely(client):
    """With a reset, so that the server cannot take it for the end of a script."""
    client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    client.close()


class Gang:
    """While it is entered, each client sends what `next_line(client)` gives, as fast as the server
    takes it. `answers` counts their prompts, and `lost` holds those whose link was closed."""

    def __init__(self, clients, next_line):
        self.next_line, self.is_done = next_line, threading.Event()
        self.answers, self.lost = 0, []
        self.unsent = {client: b"" for client in clients}
        self.thread = threading.Thread(target=self.run)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.is_done.set()
        self.thread.join()
        for client in self.unsent:
            hang_up_rudely(client)

    def serve(self, client, events):
        if events & selectors.EVENT_READ:
            if not (data := client.socket.recv(1 << 20)):
                raise ConnectionError
            self.answers += data.count(b"\xff\xf9")
        if events & selectors.EVENT_WRITE:
            unsent = self.unsent[client]
            while len(unsent) < 4096:
                unsent += self.next_line(client).encode() + b"\n"
            self.unsent[client] = unsent[client.socket.send(unsent):]

    def run(self):
        with selectors.DefaultSelector() as selector:
            for client in self.unsent:
                client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
                client.socket.setblocking(False)
                selector.register(client.socket, selectors.EVENT_READ | selectors.EVENT_WRITE,
                                  client)
            while not self.is_done.is_set():
                for key, events in selector.select(0.05):
                    try:
                        self.serve(key.data, events)
                    except ConnectionError:
                        selector.unregister(key.fileobj)
                        self.lost.append(key.data.name)


def costly_line(dice):
    """One of the things that cost the most, by a random.Random."""
    other = dice.choice(NAMES)
    return dice.choice([
        LONG_LOOK, LONG_CHAT, LONG_GOTO, "get all", "drop all", "drop 1 gold", "get gold", "loot",
        f"give all to {other}", f"give {dice.randint(1, 300)} pellets to {other}", "look", "i",
        f"get {dice.randint(1, 300)} pellets", "say " + "é" * 2000, "emote " + "%^" * 2000,
        f"tell ann {'psst ' * 800}", "give " + "to " * 1300, "light " + "clay " * 50,
        "put " + "in " * 1300, "odds", "help", "who", "east", "west", "read board", "proof fete",
        "ignore merlin", "ignore " + "".join(dice.choices(ascii_lowercase, k=12)), "x" * 64,
        f"alias a{dice.randint(0, 99)} {'y' * 200}", "pickup take name " + "z" * 60,
    ])
