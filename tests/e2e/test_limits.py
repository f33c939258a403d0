"""Each limit holds, names itself, and harms nobody but whoever passed it."""

import time

from harness import PASSWORD, Client, eventually


def refusal(game):
    client = Client(game.port)
    game.clients.append(client)
    return client.until_closed()


def test_a_line_of_4096_bytes_runs_and_a_longer_one_is_refused_whole(ann):
    ann.expect("say hello".ljust(4096), "hello")
    for length in [4097, 100_000]:
        ann.expect("drop 1 gold".ljust(length - 8) + "say tail", "4,096", absent=["tail"])
    assert ann.score()["gold"] == 50


def test_a_subnegotiation_past_16_kib_closes_the_link_and_none_of_it_runs(game, ann, bob):
    ann.write(b"\xff\xfa\x63" + b"x" * 16384 + b"\xff\xf0")
    ann.expect("say fine", "fine")
    ann.write(b"\xff\xfa\x63" + b"x" * 16385 + b"\r\nsay leak\r\n\xff\xf0")
    assert "16 KiB" in ann.until_closed()
    assert "16 KiB" in game.log()
    bob.expect("who", "Ann (link-dead)", absent=["leak"])


def test_a_player_who_stops_reading_is_cut_off_at_1_mib(new_game):
    new_game.write_area("lab/horn", """thing { short = "a horn", actions = {
        blow = function()
          for _ = 1, 8 do tell(find_player("ann"), string.rep("toot ", 10000)) end
        end } }""")
    wizard = new_game.start().admin()
    new_game.create("ann")
    wizard.do("clone lab/horn")
    for _ in range(200):
        wizard.do("blow")
        if "link-dead" in wizard.do("who"):
            break
    assert "1 MiB" in new_game.log()
    assert new_game.login("ann").score()["gold"] == 50


def test_two_minutes_at_the_login_prompt_are_the_limit(new_game):
    new_game.skip(0)
    ann = new_game.start().create("ann")
    silent, chatty = new_game.connect(), new_game.connect()
    new_game.skip(60)
    chatty.expect("ann", "Password")
    late = new_game.connect()
    new_game.skip(61)
    assert "2 minutes" in silent.until_closed()
    assert "2 minutes" in chatty.until_closed()
    late.expect(f"create bob {PASSWORD}", "Exits:")
    ann.expect("look", "Exits:")


def test_lines_beyond_the_command_rate_wait_and_none_is_dropped(new_game):
    ann = new_game.start(command_rate=200).create("ann")
    began = time.monotonic()
    ann.write(b"".join(b"say %d%s\n" % (number, b" " * 200) for number in range(300)))
    for number in range(300):
        assert f'"{number}"' in ann.reply()
    # The 200 lines after the burst cannot take less than a second, however fast the host.
    assert time.monotonic() - began > 0.9


def test_connections_per_address(new_game):
    ann = new_game.start(connections_per_address=2).create("ann")
    new_game.connect()
    assert "from your address: the limit is 2" in refusal(new_game)
    ann.quit()
    new_game.login("ann")


def test_max_connections_holds_and_can_be_raised_in_play(game, wizard):
    wizard.do("config max_connections 2")
    guest = game.connect()
    assert "full: the limit is 2" in refusal(game)
    guest.quit()
    game.create("ann")
    assert "full" in refusal(game)
    wizard.do("config max_connections 3")
    game.create("bob")


def test_refusals_do_not_flood_the_log(new_game):
    new_game.start(max_connections=1).connect()
    for _ in range(60):
        assert "full" in refusal(new_game)
    assert 0 < new_game.log().count("full") < 30


def test_accounts_per_hour(new_game):
    new_game.skip(0)
    new_game.start(accounts_per_hour=2).create("ann")
    new_game.connect().expect(f"create ann {PASSWORD}", "taken")
    new_game.create("bob")
    client = new_game.connect()
    client.expect(f"create cat {PASSWORD}", "the limit is 2 an hour")
    client.expect("cat", "the limit is 2 an hour")
    client.expect(f"connect ann {PASSWORD}", "Exits:")
    new_game.skip(3600)
    new_game.create("cat")


def test_the_time_to_log_in_counts_from_the_connection_even_after_a_stall(new_game):
    new_game.skip(0)
    new_game.start().skip(600)
    new_game.create("ann")


def test_creations_side_by_side_do_not_slip_past_the_limit(new_game):
    new_game.start(accounts_per_hour=2)
    clients = {name: new_game.connect() for name in ["ann", "bob", "cat", "dan", "eve"]}
    for name, client in clients.items():
        client.write(f"create {name} {PASSWORD}\n".encode())
    assert sum("Exits:" in client.reply() for client in clients.values()) == 2


def test_clients_that_hang_up_in_the_middle_of_logging_in_leave_nothing_behind(game, ann):
    for line in [f"create bob {PASSWORD}\n", "ann\n", "connect ann wrong password\n", "an"] * 3:
        client = game.connect()
        client.write(line.encode())
        client.close()
    eventually(lambda: "Bob (link-dead)" in ann.do("who"), "Bob to be made, and to lose his link")
    ann.expect("who", "2 players")
