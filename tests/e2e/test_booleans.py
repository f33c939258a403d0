"""True and false, which read back as they were stored."""

import shutil

import pytest
from harness import ROOT, tombola
from small_world import start_small

WORLD = {
    "village/square": 'room { short = "Square" }',
    "lab/gate": """thing { short = "a gate", fixed = 0, curio = 1,
      vars = { open = false, locked = true },
      functions = { same = function(_, answer) return answer end } }""",
}
GATE = 'local gate = present("gate", me) '


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


@pytest.mark.parametrize("ending", ["restart", "crash"])
def test_booleans_read_back_at_any_depth(game, wizard, ending):
    wizard.do("clone lab/gate")
    wizard.expect(f"eval {GATE} return gate.open, gate.locked", "= false, true")
    wizard.do(f"eval {GATE} gate.open = true gate.locked = false "
              "gate.bars = { false, { bent = false, rusty = true }, 0, 1 }")
    getattr(game, ending)()
    wizard = game.login("merlin")
    wizard.expect(f"eval {GATE} return gate.open, gate.locked, gate.bars",
                  '= true, false, ({ false, ([ "bent": false, "rusty": true, ]), 0, 1, })')
    wizard.expect(f"eval {GATE} gate.open = nil gate.locked = nil return gate.open, gate.locked",
                  "= false, true")


def test_a_flag_is_a_boolean_however_it_is_declared(wizard):
    wizard.do("clone lab/gate")
    wizard.expect(f"eval {GATE} return gate.fixed, gate.curio", "= false, true")


def test_false_passes_through_calls(wizard):
    wizard.do("clone lab/gate")
    wizard.expect(f'eval {GATE} return call_other(gate, "same", false)', "= false")
    wizard.expect('eval tell_room(here, "Everybody.", false)', "Everybody.")
    wizard.expect("eval random(true, 2)", "'low' must be of type integer, and it is a boolean")


def test_dump_and_load_keep_booleans(game, wizard, tmp_path):
    wizard.do("clone lab/gate")
    wizard.do(f"eval {GATE} gate.open = true gate.bars = {{ 1, {{ [7] = false, n = 0 }}, true }}")
    game.stop()
    file = game.save / "players" / "merlin.o"
    text = tombola("dump", file).stdout
    assert '"open":1,"bars":({1,([7:0,"n":0,]),1,}),' in text
    assert '"__booleans":(["open":1,"bars":([1:([7:1,]),2:1,]),]),' in text
    assert '"open": true, "bars": [1, {"7": false, "n": 0}, true]' in tombola(
        "dump", file, "--json").stdout
    assert tombola("load", "-", tmp_path / "again.o", stdin=text).returncode == 0
    assert (tmp_path / "again.o").read_bytes() == file.read_bytes()


@pytest.mark.parametrize("mask, words", [
    ("({})", "must be a mapping"), ('(["gone":1])', "does not fit gone:"),
    ('(["open":2])', "does not fit open:"), ('(["open":([0:1])])', "does not fit open:"),
    ('(["bars":1])', "does not fit bars:"), ('(["bars":([0:1,1:1])])', "does not fit bars[1]:"),
    ('(["bars":([-1:1])])', "does not fit bars[-1]:"), ('(["__id":1])', "does not fit __id:")])
def test_a_mask_that_does_not_fit_is_refused(tmp_path, mask, words):
    done = tombola("load", "-", tmp_path / "out.o",
                   stdin=f"#/\nopen 1\nbars ({{0,5}})\n__id 1\n__booleans {mask}\n")
    assert done.returncode == 1 and f"__booleans {words}" in done.stderr
    assert not (tmp_path / "out.o").exists()


def test_a_released_save_has_booleans_where_the_defaults_have(new_game):
    """The release stored these in its files and its journal; the sample's areas say what."""
    game, sample = new_game, ROOT / "tests" / "saves" / "v1-booleans"
    shutil.copytree(sample / "save", game.save)
    shutil.rmtree(game.areas)
    shutil.copytree(sample / "areas", game.areas)
    # A checkpoint rewrites the files in today's format before any blueprint has seen them.
    game.start().restart()
    for _ in range(2):
        wizard = game.login("merlin")
        for gate in 'present("filed", present("sack", me))', 'present("journalled", me)':
            wizard.expect(
                f"eval local it = {gate} "
                "return it.open, it.turns, it.bars, it.bolts, it.chosen",
                '= true, 1, ({ true, false, 0, }), ([ "low": 1, "top": false, ]), 2')
        game.restart()
    wizard = game.login("merlin")
    wizard.do('eval local it = present("gate", me) it.open = 1 it.bars[2] = 0')
    game.crash().login("merlin").expect(
        'eval local it = present("gate", me) return it.open, it.bars', "= 1, ({ true, 0, 0, })")
