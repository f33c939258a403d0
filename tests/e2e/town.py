"""The examples of docs/bases.md, as a world that starts beside their quay."""

import re

from harness import ROOT, tombola
from small_world import build, start_small

EXAMPLES = dict(re.findall(r"^```lua\n-- (\S+)\.lua\n(.*?)^```",
                           (ROOT / "docs/bases.md").read_text(), re.M | re.S))
TOWN = {**EXAMPLES, "village/square": """room { short = "The square", wild = true,
    exits = { east = "town/quay" }, contents = { "town/pot", "town/stump" } }"""}


def start_town(game, files=None):
    return start_small(game, {**TOWN, **(files or {})})


def problems(game, files):
    build(game, {**TOWN, **files})
    return tombola("check", "--areas", game.areas).stderr


def walk(client, *exits):
    for each in exits:
        client.expect(each, "Exits:")
    return client
