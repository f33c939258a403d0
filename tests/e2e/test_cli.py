"""The program as an operator meets it: flags, settings, exit statuses, dump, load and verify."""

import json
import signal
import struct

import pytest
from harness import tombola


def assert_fails(done, status, *words):
    assert (done.returncode, done.stdout) == (status, ""), done.stderr
    for each in words:
        assert each in done.stderr


def load(folder, text):
    (folder / "in.txt").write_bytes(text.encode() if isinstance(text, str) else text)
    return tombola("load", folder / "in.txt", folder / "out.o")


def test_help_and_version():
    assert tombola("--version").stdout.startswith("tombola ")
    done = tombola("serve", "--help")
    assert done.returncode == 0
    assert all(name in done.stdout for name in ["serve", "dump", "load", "check", "verify"])


@pytest.mark.parametrize("line, words", [
    ("", "serve"), ("srve", "did you mean 'serve'"), ("dump", "needs"), ("dump a b", "'b'"),
    ("dump a --xml", "--xml"), ("load a", "needs"), ("verify", "needs"),
    ("verify a --key", "needs"), ("verify a --key 12", "64 hex"), ("verify a b", "'b'"),
    ("verify - --receipt -", "standard input"),
    ("check --save", "needs a value"), ("check save", "'save'"),
])
def test_wrong_usage_exits_2(line, words):
    assert_fails(tombola(*line.split()), 2, words)


@pytest.mark.parametrize("flags, words", [
    ("--prot 1", "--prot"), ("--port", "needs a value"), ("--port 65536", "65535"),
    ("--port four", "'four'"), ("--set cost", "KEY=VALUE"), ("--set cots=1", "mean 'cost'"),
    ("--set cost=-1", "cost"), ("--set cost=1.5", "1.5"), ("--set cost=", "cost"),
    ("--set cost=99999999999999999999", "cost"), ("--set password_memory_kib=7", "from 8"),
])
def test_a_wrong_flag_or_setting_is_named_and_nothing_is_made(new_game, flags, words):
    assert_fails(tombola(*new_game.command(*flags.split())), 2, words)
    assert not new_game.save.exists()


def test_what_cannot_be_used_is_named_and_exits_1(new_game):
    missing = new_game.folder / "no" / "such"
    for flags in [("--areas", missing), ("--save", missing), ("--config", missing),
                  ("--bind", "no address"), ("--set", "luckydiploc=village/nowhere")]:
        assert_fails(tombola(*new_game.command(*flags)), 1, str(flags[1]).split("=")[-1])
    for args in [("dump", missing), ("load", missing, new_game.folder / "out.o"),
                 ("verify", missing), ("check", "--save", missing), ("check", "--areas", missing)]:
        assert_fails(tombola(*args), 1, str(missing))


@pytest.mark.parametrize("text, words", [
    (b"cost = 3\nlcots = 4\n", ":2: there is no setting 'lcots'"),
    (b"# prices\n\ncost = many\n", ":3: cost"),
    (b"cost 3\n", ":1: expected KEY = VALUE"),
    (b"cost = 3\nCost = 4\n", ":2: cost is set twice"),
    (b'villagename = "Lot #9\n', ":1: villagename has a quote that is not closed"),
    (b"# prices\rcost = 3\rlcost = many\r", ":3: lcost"),
    ("cost = 3\n".encode("utf-16"), "UTF-8"),
])
def test_a_wrong_settings_file_is_named_with_its_line(new_game, text, words):
    file = new_game.folder / "game.ini"
    file.write_bytes(text)
    assert_fails(tombola(*new_game.command("--config", file)), 1, "game.ini", words)


def test_set_beats_config_which_beats_the_settings_file(new_game):
    file = new_game.folder / "game.ini"
    file.write_text('\ufeff[dip]\r\n  cost = 3 # small\r\n  lcost=7\r\nvillagename = "Much Luck"')
    wizard = new_game.start("--config", file).admin()
    wizard.expect("config cost", "cost is 3")
    wizard.expect("look", "Much Luck")
    wizard.do("config cost 4")
    wizard.do("config lcost 8")
    new_game.kill()
    wizard = new_game.start("--set", "lcost=9", "--config", file).admin()
    wizard.expect("config cost", "cost is 4")
    wizard.expect("config lcost", "lcost is 9")


def test_a_port_or_a_save_folder_in_use_is_refused(game, ann):
    other = game.folder / "other"
    assert_fails(tombola(*game.command("--port", game.port, "--save", other)), 1,
                 f":{game.port}", "in use")
    assert not other.exists()
    assert_fails(tombola(*game.command()), 1, str(game.save), "already running")
    assert_fails(tombola("check", "--save", game.save), 1, "in use")
    ann.do("drop 1 gold")
    assert game.crash().login("ann").score()["gold"] == 49


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_saves_and_exits_0_and_the_port_is_free_at_once(game, ann, how):
    ann.do("east")
    game.process.send_signal(how)
    assert "shutting down" in ann.until_closed()
    assert game.wait() == 0
    assert game.dump("players/ann.o")["location"] == "village/raffle_shop"
    game.start("--port", game.port)


def test_floats_and_odd_strings_come_back_as_they_went_in(tmp_path):
    floats = [0.1, -0.0, 1.0, 1 / 3, 5e-324, 1.7976931348623157e308, 1e22]
    done = load(tmp_path, "\n".join([
        "#/lab/odd.c",
        "floats ({" + ",".join(map(repr, floats)) + "})",
        "ints ({9223372036854775807,-9223372036854775808})",
        r'text "a \"quote\", \\, 中, %s, }),\n, \x00"',
        'nested (["":({({}),([])}),"k":(["1":1.5])])',
        r'bytes ({"\xff\xc3","cr \x0d",inf})',
    ]))
    assert done.returncode == 0, done.stderr
    first = (tmp_path / "out.o").read_bytes()
    variables = json.loads(tombola("dump", tmp_path / "out.o", "--json").stdout)
    assert struct.pack("7d", *variables["floats"]) == struct.pack("7d", *floats)
    assert variables["ints"] == [2**63 - 1, -2**63]
    assert variables["text"] == 'a "quote", \\, 中, %s, }),\n, \0'
    assert variables["nested"] == {"": [[], {}], "k": {"1": 1.5}}
    assert load(tmp_path, tombola("dump", tmp_path / "out.o").stdout).returncode == 0
    assert (tmp_path / "out.o").read_bytes() == first


def test_every_saved_file_survives_dump_and_load_and_an_edit_takes_effect(game, wizard, ann):
    for line in ["grant ann prize potion", "grant ann prize basic-gear", "drop 3 gold"]:
        wizard.do(line)
    ann.do("")
    belongings = ann.do("inventory")
    game.stop()
    for file in game.save.rglob("*.o"):
        assert load(game.folder, tombola("dump", file).stdout).returncode == 0
        assert (game.folder / "out.o").read_bytes() == file.read_bytes(), file
    file = game.save / "players" / "ann.o"
    text = tombola("dump", file).stdout.replace("\nexp 0\n", "\nexp 12\n")
    assert tombola("load", "-", file, stdin=text).returncode == 0
    assert "ann: +12 exp" in tombola("reconcile", "--save", game.save).stdout
    ann = game.start().login("ann")
    assert ann.score()["exp"] == 12
    assert ann.do("inventory") == belongings and "potion" in belongings


@pytest.mark.parametrize("text, words", [
    ('a 1\nb "open', "in.txt:2:3:"), ("a ({1,2", "expected"), ("a 1\na 2", "repeated"),
    ("a 9223372036854775808", "9223372036854775808"), ("__inventory 3", "array"),
    ("a " + "({" * 101 + "})" * 101, "100"), ("a " + "({" * 100_000, "too deep"),
    ("#/lab/odd.c\ra 1\r", "line endings"), ("a 1\n# note\rb 2\r", "line endings"),
    ("", "empty"),
], ids=range(10))
def test_load_refuses_bad_text_and_leaves_the_old_file(tmp_path, text, words):
    (tmp_path / "out.o").write_text("precious")
    assert_fails(load(tmp_path, text), 1, words)
    assert (tmp_path / "out.o").read_text() == "precious"


def test_dump_refuses_a_damaged_file(tmp_path):
    load(tmp_path, 'gold 50\nname "ann"')
    file = tmp_path / "out.o"
    good = file.read_bytes()
    flipped = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1:] for at in range(0, len(good), 9)]
    for damaged in [b"", good[:10], good[:-1], good + b"\n", *flipped]:
        file.write_bytes(damaged)
        assert_fails(tombola("dump", file), 1, "out.o", "damaged")


def test_verify_passes_a_true_record_and_fails_a_changed_one(game, wizard, ann):
    wizard.do("raffle create fete cost=1 duration=1h pool=gold:5")
    ann.do("east")
    ann.expect("buy 2 fete", "You buy")
    wizard.do("raffle draw fete")
    ann.hear("Ann wins")
    game.stop()
    record = game.save / "draws" / "fete" / "1"
    done = tombola("verify", record)
    assert done.returncode == 0 and done.stdout
    forged = record.read_text().replace("ann", "bob", 1)
    for text in ["", "hello", record.read_text()[:60], forged]:
        assert_fails(tombola("verify", "-", stdin=text), 1, "tombola: ")
    record.write_text(forged)
    assert_fails(tombola("check", "--save", game.save), 1, "draws/fete/1")
