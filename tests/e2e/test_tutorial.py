"""docs/tutorial.md, followed from top to bottom in one running game."""

import re

from harness import ROOT, flat, tombola
from small_world import wait

PAGE = (ROOT / "docs" / "tutorial.md").read_text()
LATER = "(some rounds later)"


def file_named(game, block):
    return game.areas / re.match(r" ?-- areas/(\S+\.lua)\n", block)[1]


def save(game, wizard, block):
    path = file_named(game, block)
    path.parent.mkdir(exist_ok=True)
    path.write_text(block)


def edit(game, wizard, block):
    path, lines = file_named(game, block), block.splitlines(keepends=True)[1:]
    old, new = ("".join(line[1:] for line in lines if line[0] in marks) for marks in (" -", " +"))
    assert path.read_text().count(old) == 1, f"{path} should have this once:\n{old}"
    path.write_text(path.read_text().replace(old, new))


def shows(seen, printed):
    """Whether the reply is what the page prints, in which ... stands for anything."""
    pieces = [re.escape(flat(piece)) for piece in printed.replace(LATER, "").split("...")]
    return re.fullmatch(".*".join(pieces), flat(seen))


def without_prompt(reply):
    return reply.rpartition("\n")[0]


def play(game, wizard, block):
    assert block.startswith("> ")
    for exchange in re.split(r"^> ", block, flags=re.M)[1:]:
        command, printed = exchange.split("\n", 1)
        seen = without_prompt(wizard.do(command))
        for _ in range(100 if LATER in printed else 0):
            if shows(seen, printed):
                break
            seen += " " + wait(game, wizard, 2)
        assert shows(seen, printed), f"> {command}\n{seen}\n\nbut the page has:\n{printed}"


def test_the_tutorial_works_as_printed(new_game):
    new_game.skip(0)
    wizard = new_game.start().admin()
    for kind, block in re.findall(r"^```(\w*)\n(.*?)^```", PAGE, re.M | re.S):
        {"lua": save, "diff": edit, "text": play}[kind](new_game, wizard, block)
    wizard.expect("raffle show wassail", "cider")
    done = tombola("check", "--areas", new_game.areas)
    assert done.returncode == 0 and ".lua:" not in done.stderr, done.stderr
