"""The metrics port and the log."""

import http.client
import os
import re
import signal
import socket
import subprocess

import pytest
from harness import BINARY, PASSWORD, PATIENCE, Client, eventually, tombola
from play import buy, create, gold, to_shop

LOG_LINE = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ (info|warning|error) \S.*")


@pytest.fixture
def game(new_game):
    (new_game.areas / "raffles.lua").unlink()
    return new_game.start(metrics_port=new_game.reserve_port())


def fetch(game, path, method="GET"):
    link = http.client.HTTPConnection("127.0.0.1", game.settings["metrics_port"], PATIENCE)
    link.request(method, path)
    response = link.getresponse()
    return response, response.read().decode()


def metrics(game):
    samples = re.findall(r"^tombola_(\S+) (\S+)$", fetch(game, "/metrics")[1], re.M)
    return {name: float(figure) for name, figure in samples}


def reboot(game, log):
    game.process.send_signal(signal.SIGUSR2)
    eventually(lambda: "info rebooted;" in log.read_text(), "the reboot")


def test_the_metrics_are_prometheus_text(game, ann):
    assert f"metrics on http://127.0.0.1:{game.settings['metrics_port']}/metrics" in game.output
    response, text = fetch(game, "/metrics")
    assert response.status == 200 and text.endswith("\n")
    assert response.getheader("Content-Type").startswith("text/plain; version=0.0.4")
    family = re.compile(r"# HELP (tombola_[a-z_]+) \S.*\n# TYPE \1 (\w+)\n((?:\1.*\n)+)")
    assert family.sub("", text) == ""
    kinds = {}
    for name, kind, lines in family.findall(text):
        assert name not in kinds
        kinds[name] = kind
        samples = [line.removeprefix(name).split(" ") for line in lines.splitlines()]
        assert all(float(figure) >= 0 for _, figure in samples)
        if kind != "histogram":
            assert [suffix for suffix, _ in samples] == [""]
            continue
        *buckets, total, count = samples
        bounds = [float(re.fullmatch(r'_bucket\{le="(.+)"\}', each)[1]) for each, _ in buckets]
        counts = [int(figure) for _, figure in buckets]
        assert bounds == sorted(set(bounds)) and bounds[-1] == float("inf")
        assert counts == sorted(counts) and counts[-1] > 0
        assert total[0] == "_sum" and count == ["_count", str(counts[-1])]
    assert kinds.items() >= {
        "tombola_players": "gauge", "tombola_commands_total": "counter",
        "tombola_loop_lag_seconds": "histogram", "tombola_sync_seconds": "histogram",
        "tombola_journal_bytes": "gauge", "tombola_gold_in_circulation": "gauge"}.items()
    assert metrics(game)["journal_bytes"] > 0


def test_players_and_commands_are_counted_exactly(game, ann, bob):
    game.connect().do("help")
    assert metrics(game).items() >= {"players": 2, "commands_total": 0}.items()
    for line in "look", "score", "xyzzy":
        ann.do(line)
    bob.quit()
    assert metrics(game).items() >= {"players": 1, "commands_total": 4}.items()


def test_gold_in_circulation_is_exact_whoever_is_away(game, wizard, ann, bob):
    total = gold(wizard) + gold(ann) + gold(bob)
    assert metrics(game)["gold_in_circulation"] == total
    create(wizard, "fete", cost=7)
    to_shop(ann)
    buy(ann, 2, "fete")
    ann.expect("buy 1000 fete", absent=["You buy"])
    bob.quit()
    wizard.do("grant bob 1000000 gold")
    total += 1000000 - 14
    assert metrics(game)["gold_in_circulation"] == total
    for interrupt in lambda: reboot(game, game.folder / "log"), game.crash, game.restart:
        interrupt()
        assert metrics(game)["gold_in_circulation"] == total
    game.login("bob")
    assert metrics(game).items() >= {"players": 1, "gold_in_circulation": total}.items()


def test_the_metrics_port_serves_nothing_else_and_outlasts_junk(game, ann):
    for path in "/nothing", "/ws", "/api/raffles", "/board", "/metrics/x":
        response, text = fetch(game, path)
        assert response.status == 404 and "Try /metrics" in text
    assert fetch(game, "/metrics", "POST")[0].status == 405
    assert fetch(game, "/metrics", "HEAD")[0].status == 200
    assert "tombola_players 1" in fetch(game, "/metrics?x=1")[1]
    for junk, status in [(b"look\r\n", 400), (b"\0\xff" * 50, 400),
                         (b"GET / HTTP/1.1\r\nX: " + b"x" * 9000, 431)]:
        client = Client(game.settings["metrics_port"])
        game.clients.append(client)
        client.write(junk)
        assert client.until_closed().startswith(f"HTTP/1.1 {status}")
    assert metrics(game)["players"] == 1


def test_a_port_or_a_log_that_cannot_be_had_stops_the_start(new_game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for flags, cause in [
            ([f"metrics_port={port}"], f"cannot listen on 127.0.0.1:{port}"),
            ([f"metrics_port={port}", f"web_port={port}"], "must differ"),
            (["metrics_bind=somewhere"], "not an IPv4 or IPv6 address"),
            ([f"log_file={new_game.folder}/no/log"], "cannot open the log"),
        ]:
            done = tombola(*new_game.command(*(f"--set={flag}" for flag in flags)))
            assert done.returncode == 1 and cause in done.stderr
    assert not new_game.save.exists()


@pytest.mark.parametrize("name", ["log", "game.log"], ids=["standard error", "log_file"])
def test_sighup_opens_the_log_again(new_game, name):
    log, old = new_game.folder / name, new_game.folder / "old"
    game = new_game.start(log_file=log if name != "log" else None)
    game.create("ann")
    log.rename(old)
    game.connect().do("connect ann not this one")
    game.process.send_signal(signal.SIGHUP)
    eventually(lambda: log.exists() and "SIGHUP" in log.read_text(), "a new log")
    assert log.stat().st_mode & 0o777 == 0o600
    before = old.read_text()
    assert "warning wrong password for ann" in before
    reboot(game, log)
    game.stop()
    assert old.read_text() == before and log.read_text().endswith(" info stopping\n")
    assert all(map(LOG_LINE.fullmatch, (before + log.read_text()).splitlines()))
    assert name == "log" or game.log() == ""


def test_a_log_that_cannot_be_opened_again_is_kept(new_game):
    folder, moved = new_game.folder / "logs", new_game.folder / "moved"
    folder.mkdir()
    game = new_game.start(log_file=folder / "log")
    folder.rename(moved)
    game.process.send_signal(signal.SIGHUP)
    eventually(lambda: "error kept the old log" in (moved / "log").read_text(), "the complaint")
    game.create("ann")


def test_standard_output_in_the_same_file_overwrites_nothing(new_game):
    log = new_game.folder / "log"
    with open(log, "wb") as both:
        new_game.process = subprocess.Popen([BINARY, *map(str, new_game.command())],
                                            stdout=both, stderr=both)
    new_game.process.stdout = open(os.devnull)
    eventually(lambda: "listening on" in log.read_text(), "the start")
    new_game.process.send_signal(signal.SIGHUP)
    eventually(lambda: "SIGHUP" in log.read_text(), "the signal")
    before = log.read_text()
    new_game.process.send_signal(signal.SIGUSR2)
    eventually(lambda: log.read_text().count("listening on") == 2, "the reboot")
    assert log.read_text().startswith(before)


def test_the_log_holds_no_password_and_no_live_seed(game, wizard, ann):
    create(wizard, "fete")
    to_shop(ann)
    buy(ann, 1, "fete")
    guest = game.connect()
    for line in "connect ann sesame seeds", "sesame\x1b[2J seeds", f"conect ann {PASSWORD}":
        guest.do(line)
    for line in "password", PASSWORD, "battery staple", "battery staple":
        wizard.do(line)
    for line in f"connect merlin {PASSWORD}", "stat daemons/raffle", "raffle show fete":
        wizard.do(line)
    reboot(game, game.folder / "log")
    log = game.log()
    seed = re.search(r"^seed (\w{64})", wizard.do("raffle draw fete") + wizard.do("proof fete 1"),
                     re.M)[1]
    assert "wrong password for ann" in log and "raffle show fete" in log
    assert not re.search(f"horse|sesame|staple|argon2|{seed}", log)
    assert all(map(LOG_LINE.fullmatch, log.splitlines()))
