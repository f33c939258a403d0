"""A character's name never passes for a rank, a pronoun or one of the world's people."""

import pytest
from harness import PASSWORD
from small_world import carried, start_small

SQUARE = 'room { short = "The square", exits = { out = "t/lane" }, contents = { %s } }'
WORLD = {
    "village/square": SQUARE % '"t/torch", "t/bell"',
    "t/lane": 'room { short = "The lane", exits = { back = "village/square" } }',
    "t/torch": 'thing { short = "a torch" }',
    "t/bell": 'thing { short = "a bell" }',
}
SEXTON = """thing { short = "the sexton", fixed = true,
    on_talk = function(_, player) tell(player, "He nods.") end,
    on_give = function(_, player, thing) destruct(thing) tell(player, "He keeps it.") end }"""


@pytest.mark.parametrize("name, why", [
    ("Admin", "rank"), ("wizard", "rank"), ("You", "muddle"), ("SOMEONE", "muddle"),
    ("Sexton", "people who live here"), ("elias", "people who live here"),
    ("clerk", "people who live here")])
def test_such_names_are_refused(game, name, why):
    client = game.connect()
    client.expect(f"create {name} {PASSWORD}", why, "cannot be a name")
    client.expect(name, why, "Name:")
    assert not list(game.save.glob("players/*"))


def test_a_player_does_not_hide_a_thing(new_game):
    game = start_small(new_game, WORLD)
    torch, ann = game.create("torch"), game.create("ann")
    ann.do("get torch")
    ann.do("drop torch")
    ann.expect("look torch", "A torch.")
    ann.expect("look player torch", "Equipped with")
    ann.do("get bell")
    ann.expect("give bell to torch", "You give a bell to Torch.")
    ann.expect("get torch", "You take the torch.")
    assert carried(torch) == ["a bell"]


def test_a_character_who_had_the_name_first_keeps_it_and_is_never_mistaken(new_game):
    game = start_small(new_game, WORLD)
    game.create("sexton").quit()
    game.stop()
    game.write_area("t/sexton", SEXTON)
    game.write_area("village/square", SQUARE % '"t/torch", "t/bell", "t/sexton", "t/torch"')
    sexton, ann = game.start().login("sexton"), game.create("ann")
    ann.do("get all")
    ann.expect("talk sexton", "He nods.")
    ann.expect("give bell to sexton", "Which do you mean?", "'the sexton'", "'player sexton'")
    ann.expect("give torch to the sexton", "He keeps it.")
    ann.expect("give torch to player sexton", "You give a torch to Sexton.")
    sexton.expect("give torch to sexton", "He keeps it.")
    sexton.do("out")
    ann.expect("give bell to sexton", "He keeps it.")


def test_the_staff_cannot_be_ignored(game, wizard, ann, bob):
    ann.expect("ignore merlin", "cannot be ignored")
    ann.expect("ignore bob", "You now ignore Bob.")
    wizard.do("promote bob")
    for line in "say one", "tell ann two", "chat three", "emote four":
        bob.do(line)
        ann.expect("", line.split()[-1])
    wizard.do("demote bob")
    bob.expect("tell ann five", "Ann is ignoring you.")
