"""The examples of docs/doors.md, for the tests of doors, containers and food."""

import re

from harness import ROOT, flat, tombola
from small_world import build, start_small

EXAMPLES = dict(re.findall(r"^```lua\n-- (\S+)\.lua\n(.*?)^```",
                           (ROOT / "docs/doors.md").read_text(), re.M | re.S))
RESET = 900


def square(exits='north = "manor/lawn"', more=""):
    return f"""room {{ short = "The square", wild = true, exits = {{ {exits} }},
        {more} }}"""


def start(game, files=None):
    """Gives the admin, Merlin, in the square, which is south of the lawn."""
    return start_small(game, {**EXAMPLES, "village/square": square(), **(files or {})}).admin()


def problems(game, files):
    build(game, {**EXAMPLES, "village/square": square(), **files})
    return flat(tombola("check", "--areas", game.areas).stderr)


def play(client, *lines):
    for line in lines:
        client.do(line)
