"""`tombola check --areas`, on how a world hangs together."""

import pytest
from harness import ROOT, tombola
from small_world import build


def check(game, square, **others):
    files = {f"t/{name}": text for name, text in others.items()}
    build(game, {"village/square": f'room {{ short = "The square",\n{square} }}', **files})
    return tombola("check", "--areas", game.areas)


def problems(done):
    assert done.returncode == 1
    return done.stderr.splitlines()


def test_the_stock_world_passes():
    done = tombola("check", "--areas", ROOT / "areas")
    assert (done.returncode, done.stderr) == (0, "")
    assert "no problems" in done.stdout


@pytest.mark.parametrize("keys, complaint", [
    ('exits = { north = "t/gone" }', "the exit 'north' leads to 't/gone', which is not a room"),
    ('exits = { north = "t/pin" }', "the exit 'north' leads to 't/pin', which is not a room"),
    ('exits = { n = "village/square" }', "the exit 'n' must be one whole word"),
    ('leads_to = { "t/gone" }', "there is no room 't/gone'"),
    ('contents = { "t/gone" }', "there is no thing 't/gone'"),
    ('hunting = "gone"', "there is no loot table 'gone'"),
    ('on_reset = function(self) clone_object("t/gone", self) end', "there is no thing 't/gone'"),
    ('inherit = "trade/shop", stock = { "t/gone" }', "there is no thing 't/gone' to stock"),
    ('inherit = "trade/shop", stock = { { "t/pin", price = 1 } }', "its price is its `worth`"),
])
def test_a_bad_reference_is_found_at_its_line(new_game, keys, complaint):
    [problem] = problems(check(new_game, keys, pin='thing { short = "a pin", worth = 10 }'))
    assert "village/square.lua:2:" in problem and complaint in problem


def test_a_monsters_missing_loot_table_is_found(new_game):
    [problem] = problems(check(new_game, "", rat='monster { short = "a rat", loot = "gone" }'))
    assert "t/rat.lua:1:" in problem and "there is no loot table 'gone'" in problem


def test_rooms_that_only_lead_out_or_to_each_other_are_unreachable(new_game):
    found = problems(check(
        new_game, "",
        attic='room { short = "Attic", exits = { down = "village/square", east = "t/loft" } }',
        loft='room { short = "Loft", exits = { west = "t/attic" } }'))
    assert sorted(line.split(":")[0] for line in found) == ["t/attic.lua", "t/loft.lua"]
    assert all("unreachable" in line for line in found)


def test_bases_scripted_ways_and_unlinked_rooms_are_not_unreachable(new_game):
    done = check(new_game, 'leads_to = { "t/attic" }',
                 base='room { exits = { east = "t/loft" } }',
                 attic='room { inherit = "t/base", short = "Attic" }',
                 loft='room { short = "Loft" }',
                 cell='room { short = "Cell", unlinked = true }')
    assert (done.returncode, done.stderr) == (0, "")


def test_a_world_without_its_square_gets_one_complaint(new_game):
    build(new_game, {"t/loft": 'room { short = "Loft" }'})
    [problem] = problems(tombola("check", "--areas", new_game.areas))
    assert "the room where players start is missing" in problem
