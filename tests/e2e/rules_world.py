"""A yard and a shed, with the examples of docs/rules.md, for the tests of commands and events."""

import re

from harness import ROOT
from small_world import start_small

EXAMPLES = dict(re.findall(r"^```lua\n-- (\S+)\.lua\n(.*?)^```",
                           (ROOT / "docs/rules.md").read_text(), re.M | re.S))


def yard(more=""):
    return f"""room {{ short = "The yard", wild = true, exits = {{ north = "own/shed" }},
        {more} }}"""


def shed(more=""):
    return f'room {{ short = "The shed", exits = {{ south = "village/square" }}, {more} }}'


def start(game, files):
    """Gives the admin, Merlin, in the yard."""
    return start_small(game, {"village/square": yard(), "own/shed": shed(), **files}).admin()


def example(name):
    return {f"station/{name}": EXAMPLES[f"station/{name}"]}
