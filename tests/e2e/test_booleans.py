"""True and false, which read back as they were stored."""

import pytest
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
