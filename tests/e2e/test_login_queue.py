"""Passwords are hashed one at a time. Everybody gets a turn, and addresses take turns."""

import re
from string import ascii_lowercase

from harness import PASSWORD, eventually, flat
from mischief import ADDRESS, hang_up_rudely

WAITING = "you are waiting your turn"


def names(count):
    return [f"pal{ascii_lowercase[n // 26]}{ascii_lowercase[n % 26]}" for n in range(count)]


def send_all(game, lines, source=None):
    clients = [game.connect(source) for _ in lines]
    for client, line in zip(clients, lines):
        client.write(line.encode() + b"\n")
    return clients


def test_500_at_once_are_all_let_in_and_told_that_they_wait(new_game):
    game = new_game.start()
    for client in send_all(game, [f"create {name} {PASSWORD}" for name in names(500)]):
        assert "Exits:" in client.reply()
    # A queue's length once went by this setting, though a check costs what its hash says.
    game.restart(password_memory_kib=None)
    clients = send_all(game, [f"connect {name} {PASSWORD}" for name in names(500)])
    replies = [flat(client.reply()) for client in clients]
    assert all("Welcome back" in reply for reply in replies)
    assert any(WAITING in reply for reply in replies)


def test_addresses_take_turns_and_the_time_limit_does_not_run_in_the_queue(new_game):
    new_game.skip(0)
    game = new_game.start(password_memory_kib=None)
    ann = game.connect()
    crowd = send_all(game, [f"create {name} {PASSWORD}" for name in names(16)], ADDRESS)
    crowd[-1].hear(WAITING)
    ann.expect(f"create ann {PASSWORD}", "Exits:")
    game.skip(121)
    for client in crowd:
        assert "Exits:" in client.reply()
    order = re.findall(r"(\w+) logged in", game.log())
    assert order.index("ann") < order.index(names(16)[-1])


def test_those_who_hang_up_in_the_queue_cost_no_hash_and_are_counted(new_game):
    game = new_game.start(password_memory_kib=None)
    game.create("eve").quit()
    guessers = send_all(game, ["connect eve wrong password"] * 5, ADDRESS)
    guessers[-1].hear(WAITING)
    for client in guessers:
        hang_up_rudely(client)
    eventually(lambda: game.log().count(f"password for eve from {ADDRESS}") == 5, "five counts")
    assert "no wait for the answer" in game.log()
    game.connect(ADDRESS).expect(f"connect eve {PASSWORD}", "Too many wrong passwords")
    game.login("eve")
