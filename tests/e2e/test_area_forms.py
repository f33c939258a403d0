"""Area files as editors save them."""

import pytest
from harness import tombola

ROOM = """room {
  short = "The café",
  long = [[
        A small café, with crème
        on every table.

        A second paragraph.
  ]],
  exits = { west = "village/square" },
  details = { ["crème"] = "Whipped." },
}
"""
FORMS = {
    "windows": ("\ufeff" + ROOM.replace("\n", "\r\n")).encode(),
    "no_final_newline": ROOM.rstrip().encode(),
    "trailing_spaces": ROOM.replace("\n", "  \n").encode(),
    "trailing_tabs": ROOM.replace("\n", "\t\n").encode(),
    "one_line_with_a_tab": ROOM.replace("        on every", "\ton every").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_room_reads_the_same_however_it_was_saved(new_game, form):
    (new_game.areas / "village" / "plain.lua").write_bytes(ROOM.encode())
    (new_game.areas / "village" / "other.lua").write_bytes(FORMS[form])
    wizard = new_game.start().admin()
    seen = []
    for room in ("plain", "other"):
        wizard.do(f"goto village/{room}")
        seen.append(wizard.do("look") + wizard.do("look crème"))
    assert "Whipped" in seen[0] and seen[1] == seen[0]


@pytest.mark.parametrize("text, line", [
    (ROOM.encode("latin-1"), 2), (ROOM.replace("\n", "\r").encode("latin-1"), 2),
    (ROOM.encode() + b"-- caf\xc3", 12), (ROOM.encode("utf-16"), 1), (ROOM.encode("utf-16-le"), 1),
], ids=["latin-1", "old mac", "cut short", "utf-16", "utf-16 without a mark"])
def test_a_file_that_is_not_utf_8_is_refused_with_its_line(new_game, text, line):
    (new_game.areas / "village" / "cafe.lua").write_bytes(text)
    done = tombola("check", "--areas", new_game.areas)
    [problem] = [each for each in done.stderr.splitlines() if ".lua" in each]
    assert done.returncode == 1 and f"village/cafe.lua:{line}: " in problem
    assert "UTF-8" in problem and "save" in problem


def test_a_file_ending_in_capitals_is_not_passed_over_in_silence(new_game):
    (new_game.areas / "village" / "cafe.LUA").write_text("room { shrot = 1 }")
    done = tombola("check", "--areas", new_game.areas)
    assert "cafe.LUA" in done.stdout + done.stderr
