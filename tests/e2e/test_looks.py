"""Rooms keep what they last showed, so each thing that a look depends on must be seen to change."""

import itertools
import re
from string import ascii_lowercase

from harness import flat

NAMES = ["p" + a + b for a, b in itertools.product(ascii_lowercase, repeat=2)]


def others_seen_by(client):
    return re.findall(r"Also here: (.*?)\. Exits", flat(client.do("look")))


def listed(names):
    shown = [name.title() for name in names]
    if len(shown) > 51:
        shown[50:] = [f"{len(shown) - 50} more"]
    return [" and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))] if shown else []


def test_everybody_sees_everybody_else_in_a_crowd_of_any_size(game):
    crowd = {}
    for name in NAMES[:55]:
        crowd[name] = game.create(name)
        if len(crowd) < 5 or len(crowd) > 49:
            for viewer, client in crowd.items():
                assert others_seen_by(client) == listed([each for each in crowd if each != viewer])


def test_a_look_follows_comings_goings_links_and_titles(game, wizard, ann, bob):
    assert others_seen_by(ann) == ["Merlin and Bob"]
    bob.do("east")
    assert others_seen_by(ann) == ["Merlin"]
    bob.do("west")
    wizard.do("grant bob prize title")
    assert others_seen_by(ann) == ["Merlin and Bob"]
    bob.expect("title the Bold", "Bob the Bold")
    assert others_seen_by(ann) == ["Merlin and Bob the Bold"]
    bob.close()
    ann.hear("lost the link")
    assert others_seen_by(ann) == ["Merlin and Bob the Bold (link-dead)"]
    game.login("bob")
    assert others_seen_by(ann) == ["Merlin and Bob the Bold"]


def test_a_look_follows_settings_variables_screens_and_rollbacks(wizard, ann):
    ann.expect("look", "Hapenny Square", "dip.")
    wizard.do("config villagename Tuppence")
    ann.expect("look", "Tuppence Square")
    wizard.expect('eval here.short = "A ruin" move_object(me, here) error("no")', "Nothing was")
    ann.expect("look", "Tuppence Square")
    wizard.do('eval here.short = "A ruin"')
    wizard.do("config luckydiploc village/raffle_shop")
    ann.expect("look", "A ruin", "west.")
    wizard.set_width(30)
    for _ in range(2):
        assert max(map(len, wizard.do("look").splitlines())) <= 30
        assert max(map(len, ann.do("look").splitlines())) > 60


def test_a_description_that_is_a_function_is_asked_each_time(new_game):
    new_game.write_area("lab/clock", """room { unlinked = true, short = "A clock",
      long = function() return "It says " .. find_player("merlin").gold .. "." end }""")
    wizard = new_game.start().admin()
    wizard.expect("goto lab/clock", "It says 50.")
    wizard.do("grant me 1 gold")
    wizard.expect("look", "It says 51.")


def test_a_description_that_is_a_function_is_not_asked_for_a_brief_look(new_game):
    new_game.write_area("lab/tally", """room { unlinked = true, short = "A tally",
      long = function(self) self.n = (self.n or 0) + 1 return "Look " .. self.n end }""")
    wizard = new_game.start().admin()
    wizard.do("brief")
    assert "Look" not in wizard.expect("goto lab/tally", "A tally")
    wizard.expect("look", "Look 1")


def test_a_look_follows_an_update_of_what_the_room_inherits(new_game):
    new_game.write_area("lab/base", 'room { unlinked = true, short = "A cell", long = "Damp." }')
    new_game.write_area("lab/cell", 'room { unlinked = true, inherit = "lab/base" }')
    wizard = new_game.start().admin()
    wizard.expect("goto lab/cell", "Damp.")
    new_game.write_area("lab/base", 'room { unlinked = true, short = "A cell", long = "Dry." }')
    wizard.expect("update lab/base", "Updated")
    wizard.expect("look", "Dry.")


def test_listeners_hear_everything_in_order_however_busy_the_loop(game, ann):
    listeners = [game.create(name) for name in NAMES[:40]]
    ann.write("".join(f"say line {number}.\r\n" for number in range(500)).encode())
    for client in listeners:
        assert re.findall(r"line (\d+)", client.hear("line 499.")) == list(map(str, range(500)))
