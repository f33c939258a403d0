"""An arena where every blow lands, with the examples of docs/combat.md."""

import re

from harness import ROOT, flat
from small_world import start_small

EXAMPLES = dict(re.findall(r"^```lua\n-- (\S+)\.lua\n(.*?)^```",
                           (ROOT / "docs/combat.md").read_text(), re.M | re.S))
WORLD = {
    **EXAMPLES,
    "game": """game { hit_percent = 100, monster_hit_percent = 100, flee_percent = 100,
        start_attack = 1, levels = { 1000 } }""",
    "village/square": """room { short = "The arena", wild = true,
        leads_to = { "crypt/stair", "village/healer" },
        exits = { north = "shop" } }""",
    "shop": """room { short = "The shop", inherit = "trade/shop", buys = true,
        exits = { south = "village/square" } }""",
    "village/healer": 'room { short = "The sickbay", exits = { out = "village/square" } }',
    "coin": """thing { short = "a coin", currency = "gold", amount = 7 }
        loot_table "purse" { "coin" }""",
    "rat": """monster { short = "a rat", max_hp = 12, damage = 1, exp = 10, loot = "purse",
        on_death = function(self, player)
          tell_room(environment(self), "Squeak for " .. (player and player.name or "nobody") .. ".")
        end }""",
    "dummy": 'monster { short = "a dummy", max_hp = 1000, damage = 1 }',
}


def start(game, files=None, clones=()):
    """Gives the admin, Merlin, in the arena, with those things made."""
    merlin = start_small(game, {**WORLD, **(files or {})}).admin()
    for name in clones:
        run(merlin, f'clone_object("{name}", inherits("{name}", "combat/monster") and here or me)')
    return merlin


def run(wizard, lua):
    """Runs Lua in which `$rat` is the rat in the room, and returns what was shown."""
    return flat(wizard.do("eval " + re.sub(r"\$([a-z]+)", r'present("\1", here)', lua)))


def value(wizard, lua):
    shown = run(wizard, f'"<" .. tostring({lua}) .. ">"')
    assert (found := re.search(r'"<(.*?)>"', shown)), shown
    return found[1]
