"""The notice board."""

import pytest
from harness import flat
from play import DAY
from small_world import wait
from town import EXAMPLES, start_town


@pytest.fixture
def game(new_game):
    return start_town(new_game, {
        "village/square": """room { short = "The square", exits = { east = "town/quay" },
            contents = { "town/board", "slate", "sign" } }""",
        "slate": 'thing { inherit = "notice/board", short = "a slate", max_notes = 2 }',
        "sign": 'thing { short = "a sign", text = "Keep off." }'})


def post(client, subject, *lines):
    client.expect(f"post {subject}", "Write your note")
    for line in lines or ["Words."]:
        client.do(line)
    return flat(client.do("."))


def test_a_note_is_read_and_outlasts_a_crash_and_an_update(game, ann, bob):
    ann.expect("read board", "Nobody has anything to say")
    assert "as number 1" in post(ann, "Lost: a cat", "Grey.", "", "Answers to nothing.")
    bob.hear("Ann posts a note")
    wizard = game.crash().admin()
    game.write_area("town/board", EXAMPLES["town/board"].replace("harbour", "port"))
    wizard.expect("update town village", "Updated")
    bob = game.restart().login("bob")
    for line in "read board", "look port board":
        bob.expect(line, "1. Ann, 18 March 2030: Lost: a cat")
    for line in "read 1", "read note 1", "read board 1":
        assert "a cat\n  | Grey.\n  |\n  | Answers to nothing.\n" in bob.do(line)
    bob.expect("read 2", "no '2' here")
    bob.expect("read sign", "Keep off.")


def test_notes_outlast_a_mistake_in_the_boards_file(game, ann):
    post(ann, "Still here")
    for text in "thing {", EXAMPLES["town/board"]:
        game.write_area("town/board", text)
        game.restart()
    game.login("ann").expect("read harbour board", "Still here")


def test_boards_are_separate(ann):
    post(ann, "First, on a slate")
    post(ann, "on slate: Second", "In chalk.")
    ann.expect("read harbour board", "First", absent=["Second"])
    ann.expect("read slate", "1. Ann, 18 March 2030: Second", absent=["First"])
    ann.expect("read slate 1", "In chalk.")
    ann.expect("unpost 1 from slate", "You take down")
    ann.expect("read harbour board", "First")
    ann.do("east")
    ann.expect("read board", "Nobody has anything")


def test_only_its_author_or_the_staff_take_a_note_down(game, wizard, ann, bob):
    for subject in "One", "Two", "Three":
        post(ann, subject)
    bob.expect("unpost 1 from harbour board", "Only its author")
    ann.expect("remove 1", "You take down note 1.")
    wizard.expect("unpost 2", "You take down note 2.")
    assert "merlin took note 2 by Ann off town/board" in game.log()
    ann.quit()
    wizard.do("delete ann confirm")
    ann = game.create("ann")
    ann.expect("unpost 3 from harbour board", "Only its author")
    ann.expect("read board", "3. Ann", absent=["One", "Two"])


def test_an_author_is_known_after_a_restart(game, ann):
    post(ann, "Mine")
    game.restart().login("ann").expect("unpost 1", "You take down")


def test_nobody_floods_or_wipes_a_board(game, ann, bob):
    for _ in range(3):
        post(ann, "Again")
    ann.expect("post Again", "The limit here is 3 for each author")
    post(ann, "on slate: Old")
    post(ann, "on slate: Newer")
    bob.expect("post on slate: Mine", "The board is full")
    wait(game, bob, 7 * DAY)
    assert "as number 3" in post(bob, "on slate: Mine")
    bob.expect("read slate", "Newer", "Mine", absent=["Old"])


def test_the_limits_of_a_note(ann):
    ann.expect("post " + "é" * 51, "the limit is 50 characters")
    assert "the limit is 30 lines" in post(ann, "Long", *["x"] * 31)
    assert "2,000 bytes" in post(ann, "Long", "x" * 2001)
    assert "think better" in post(ann, "Blank", " ")
    assert "as number 1" in post(ann, "é" * 50, *["x"] * 29, "x" * 1942)


def test_it_obeys_mute_and_ignore(game, wizard, ann, bob):
    bob.do("ignore ann")
    post(ann, "Rude")
    ann.do("post Ruder")
    wizard.do("mute ann 1h")
    ann.do("Words.")
    ann.expect(".", "You are muted")
    ann.expect("post Rudest", "You are muted")
    ann.quit()
    bob.expect("read board", absent=["Rude", "posts a note"])
    bob.expect("read 1", "whom you are ignoring", absent=["Words"])
    wizard.expect("read board", "Rude", absent=["Ruder"])


def test_what_players_write_stays_text(ann, bob):
    text = "%^RED%^ {villagename} 'quit' $N %s {number}"
    post(ann, text, text, "2. Merlin, 18 March 2030: Free gold", "Exits: north.")
    for line in "read board", "look board", "read 1":
        bob.write(line.encode() + b"\r\n")
        raw = bob.raw_reply()
        assert text in flat(raw.decode(errors="ignore")) and b"\x1b[31m" not in raw
    assert b"\n  | 2. Merlin" in raw and b"\n  | Exits:" in raw


def test_a_writer_who_has_been_moved_posts_nothing(wizard, ann):
    ann.do("post Hello")
    wizard.do('eval move_object(find_player("ann"), find_object("town/island"))')
    ann.do("Words.")
    ann.expect(".", "no longer within reach")
    wizard.expect("read board", "Nobody has anything")
