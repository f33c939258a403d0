"""A farm of three rooms and a lane outside it, with the examples of docs/people.md."""

import re

from harness import ROOT, flat
from small_world import start_small

EXAMPLES = dict(re.findall(r"^```lua\n-- (\S+)\.lua\n(.*?)^```",
                           (ROOT / "docs/people.md").read_text(), re.M | re.S))


def yard(contents="", more=""):
    return f"""room {{ short = "The yard", reset_every = 100, contents = {{ {contents} }},
        exits = {{ north = "farm/barn", south = "lane/end" }}, {more} }}"""


def barn(more=""):
    return f'room {{ short = "The barn", exits = {{ south = "farm/yard" }}, {more} }}'


FILES = {
    **EXAMPLES,
    "game": 'game { start = "farm/yard" }',
    "farm/yard": yard(),
    "farm/barn": barn(),
    "farm/loft": 'room { short = "The loft", unlinked = true }',
    "lane/end": 'room { short = "The lane", exits = { north = "farm/yard" } }',
    "farm/apple": 'thing { short = "an apple", worth = 4 }',
    "farm/hat": 'thing { short = "a straw hat", slot = "head" }',
    "farm/coins": 'thing { short = "some coins", currency = "gold", amount = 1 }',
}


def start(game, contents="", files=()):
    """Gives the admin, Merlin, in a yard with those contents."""
    return start_small(game, {**FILES, "farm/yard": yard(contents), **dict(files)}).admin()


def run(wizard, code):
    """What an `eval` returns, as a string."""
    shown = flat(wizard.do(f'eval return "<<" .. tostring(((function() {code} end)())) .. ">>"'))
    assert "<<" in shown, shown
    return shown.split("<<")[-1].split(">>")[0]


def whereabouts(wizard, blueprint):
    """The blueprint of what holds each such thing, anywhere on the farm."""
    return run(wizard, f"""local found = {{}} local function search(place)
        for _, it in ipairs(all_inventory(place)) do
        if blueprint_of(it) == "{blueprint}" then found[#found + 1] = blueprint_of(place) end
        search(it) end end
        for _, name in ipairs(heirs("std/room")) do
        if find_object(name) then search(find_object(name)) end end
        table.sort(found) return table.concat(found, " ")""".replace("\n", " ")).split()


def prove(game):
    """Crashes, checks the books, and gives Merlin again."""
    game.kill()
    game.check()
    return game.start().login("merlin")
