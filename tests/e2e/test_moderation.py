"""`kick`, `mute`, `ban` and `delete`."""

import socket

import pytest
from harness import PASSWORD, PATIENCE, Client, flat
from play import HOUR, buy, create, files_in, gold, to_shop, win
from prizes import carried, grant
from small_world import start_small

WORLD = {"village/square": 'room { short = "Square", exits = { east = "village/shop" } }',
         "village/shop": """room { inherit = "raffle/shop", short = "Shop",
           contents = { "village/board" }, exits = { west = "village/square" } }""",
         "village/board": 'thing { inherit = "raffle/board", short = "a board" }',
         "sack": 'thing { short = "a sack", capacity = 30 }',
         "cup": 'prize "cup" { short = "a cup" }',
         "deed": 'prize "title" { short = "a deed", entitles = "title" }',
         "chest": 'prize "chest" { short = "a chest", lasts = "week", returns = true, '
                  'capacity = 9 }'}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


class ClientFrom(Client):
    def __init__(self, game, address):
        self.socket = socket.create_connection((game.host, game.port), PATIENCE, (address, 0))
        self.pending = b""
        game.clients.append(self)
        self.reply()


def enter(game, verb, name, address="127.0.0.1"):
    client = ClientFrom(game, address)
    client.expect(f"{verb} {name} {PASSWORD}", "Exits:")
    return client


def turned_away(game, verb, name, address="127.0.0.1"):
    client = ClientFrom(game, address)
    client.write(f"{verb} {name} {PASSWORD}\r\n".encode())
    return flat(client.until_closed())


def test_kick(game, wizard, ann, bob):
    wizard.expect("kick anne", "Nobody called 'anne'")
    wizard.expect("kick", "Type it like this")
    wizard.do("grant ann 5 gold")
    wizard.expect("kick Ann Cool off.", "You kick Ann")
    assert "Merlin has kicked you out of the game: Cool off.\n" in ann.until_closed()
    bob.close()
    wizard.hear("lost the link")
    wizard.expect("kick bob", "You kick Bob")
    wizard.expect("who", absent=["Ann", "Bob"])
    assert gold(game.crash().login("ann")) == 55
    game.admin().expect("ledger merlin kick", "kick Ann Cool off.")


def test_only_a_higher_rank_may_moderate(game, wizard, ann, bob):
    for verb in "kick", "mute", "unmute", "ban", "unban":
        ann.expect(f"{verb} bob", "for wizards only")
    wizard.do("promote ann")
    ann.expect("delete bob confirm", "for admins only")
    wizard.do("promote bob")
    for target in "me", "bob", "merlin":
        for verb in "kick", "mute":
            ann.expect(f"{verb} {target}", "only those below you")
        ann.expect(f"ban {target}", "must be demoted first")
    wizard.expect("delete me confirm", "only those below you")
    wizard.expect("mute ann", "You mute Ann for good.")
    ann.expect("unmute me", "only those below you")
    wizard.expect("delete bob confirm", "You delete Bob")
    game.create("bob").expect("ban", "for wizards only")


def test_mute_lasts_through_a_crash_until_its_time(game, wizard, ann, bob):
    grant(wizard, "ann", "title")
    wizard.expect("unmute ann", "not muted")
    wizard.expect("mute anne", "no character called")
    for bad in "2x", "0s", "99999999999999999999d", "2 moons":
        wizard.expect(f"mute ann {bad}", "Not done")
    ann.expect("say hello", "You say")
    wizard.expect("mute ann for 2h shouting", "You mute Ann for 2h: shouting.")
    ann.hear("Merlin has muted you")
    for line in "say psst", "'psst", "emote psst", "chat psst", "tell bob psst", "title psst":
        ann.expect(line, "You are muted for another")
    bob.expect("", absent=["psst"])
    ann.do("tell merlin sorry")
    wizard.hear("sorry")
    bob.quit()
    wizard.expect("mute bob", "You mute Bob for good.")
    ann, bob = game.crash().login("ann"), game.login("bob")
    ann.expect("say psst", "You are muted")
    game.skip(2 * HOUR + 1)
    ann.expect("say hello", "You say")
    bob.expect("say psst", "You are muted for good.")
    game.admin().expect("unmute bob", "You let Bob speak")
    game.crash().login("bob").expect("say hello", "You say")


def test_a_ban_by_name_lasts_through_a_crash_until_its_time(game, wizard, ann):
    wizard.expect("ban list", "Nobody is banned.")
    wizard.expect("ban ann 2x", "Not done")
    halfway = game.connect()
    halfway.expect("ann", "assword")
    wizard.expect("ban Ann 1h cheating", "You ban ann for 1h: cheating.", "puts Ann out")
    assert "Ann is banned for 1h: cheating." in flat(ann.until_closed())
    halfway.write(f"{PASSWORD}\r\n".encode())
    assert "is banned" in halfway.until_closed()
    wizard.expect("ban rude", "You ban rude for good.")
    wizard = game.crash().admin()
    assert "cheating" in turned_away(game, "connect", "ann")
    wizard.expect("bans", "ann, by merlin for", "rude, by merlin for good")
    game.skip(HOUR + 1)
    game.login("ann")
    wizard.expect("unban ann", "no ban on ann")
    wizard.expect("ban", "rude", absent=["ann,"])
    assert "Rude is banned for good." in turned_away(game, "create", "rude")
    wizard.expect("unban RUDE", "You lift")
    game.crash().create("rude")


SENTENCES = {
    "1d 12h spam": "1d 12h: spam",
    "1d 12h 30m": "1d 12h 30m",
    "2 hours": "2h",
    "one day": "1d",
    "An Hour of shouting": "1h: of shouting",
    "half an hour": "30m",
    "a day and a half": "1d 12h",
    "twenty-four hours, spam": "1d: spam",
    "for 3 days spam": "3d: spam",
    "1 day and 2 hours and no more": "1d 2h: and no more",
    "spam 7d": "7d: spam",
    "spam 1 week, 2 days.": "9d: spam",
    "spam, for two days": "2d: spam",
    "7d broke rule 4 all day": "7d: broke rule 4 all day",
    "7d: spammed for 2 hours": "7d: spammed for 2 hours",
    "2h 2nd offence": "2h: 2nd offence",
    "a second offence": "good: a second offence",
    "forever": "good",
    "spam permanently": "good: spam",
    "for good: 3 days of spam": "good: 3 days of spam",
    "for spam": "good: for spam",
}
UNCLEAR = {
    "7 spam": "needs a unit",
    "1.5 days": "whole number",
    "a few days": "whole number",
    "a month": "weeks or days",
    "spam 2 years": "weeks or days",
    "12h 1d": "largest first",
    **dict.fromkeys(["1d 12 spam", "1d spam 12h", "forever 7d", "spam 7", "spam 7dys", "for 7",
                     "spammed for 2 hours", "spammed 2 days ago", "spams twice a day",
                     "spam (7d)", "until monday", "one and a half days"], "unclear"),
}


def test_a_time_is_read_whole_and_stated(wizard, ann):
    for typed, stated in SENTENCES.items():
        wizard.expect(f"ban zed {typed}", f"You ban zed for {stated}.")
        wizard.expect(f"mute ann {typed}", f"You mute Ann for {stated}.")
        ann.hear(f"Merlin has muted you for {stated}.")


def test_an_unclear_time_changes_nothing(wizard, ann):
    for typed, cause in UNCLEAR.items():
        for verb in "ban", "mute":
            wizard.expect(f"{verb} ann {typed}", "Not done", cause)
    wizard.expect("ban", "Nobody is banned.")
    ann.expect("say hello", "You say")


def test_a_ban_lasts_as_long_as_it_says(game, wizard):
    wizard.do("ban zed 1d 12h spam")
    game.skip(35 * HOUR)
    assert "Zed is banned for" in turned_away(game, "create", "zed")
    game.skip(HOUR + 1)
    game.create("zed")


def test_a_ban_by_range_spares_its_neighbours_and_the_staff(game, wizard):
    for bad in "127.0.0", "127.0.0.256", "127.0.0.1/33", "127.0.0.1/", "::1/129", "127.0.0.*", \
            "127.0.0.1/-1", "/8", "1" * 100:
        wizard.expect(f"ban {bad}", "neither a name nor an address")
    ann, bob = enter(game, "create", "ann", "127.0.0.5"), enter(game, "create", "bob", "127.0.0.8")
    wizard.expect("ban 127.0.0.6/30", "You ban 127.0.0.4/30 for good.", "puts Ann out",
                  absent=["puts Bob"])
    assert "Your address is banned for good." in ann.until_closed()
    bob.expect("look", "Square")
    wizard.expect("ban ::ffff:127.0.0.2", "You ban 127.0.0.2 for good.")
    game.crash()
    for address in "127.0.0.2", "127.0.0.4", "127.0.0.7":
        assert "banned" in turned_away(game, "connect", "bob", address)
    assert "banned" in turned_away(game, "create", "cyd", "127.0.0.5")
    enter(game, "connect", "ann", "127.0.0.3")
    wizard = enter(game, "connect", "merlin", "127.0.0.5")
    wizard.expect("unban 127.0.0.5", "no ban on")
    wizard.expect("unban 127.0.0.7/30", "You lift the ban on 127.0.0.4/30.")
    enter(game, "connect", "bob", "127.0.0.5")


def test_a_ban_of_an_ipv6_range(game):
    wizard = game.restart(bind="::1").admin()
    ann = game.create("ann")
    for other in "0.0.0.0/0", "::2/127", "2001:DB8::/32":
        wizard.expect(f"ban {other}", f"You ban {other.lower()} for good.", absent=["puts Ann"])
    wizard.expect("ban 0:0::1/127", "You ban ::/127 for good.", "puts Ann out")
    assert "banned" in ann.until_closed()
    assert "banned" in turned_away(game, "connect", "ann", "::1")


@pytest.mark.parametrize("state", ["present", "link-dead", "away"])
def test_delete_settles_everything_and_frees_the_name(game, wizard, ann, bob, state):
    for name in "won", "open", "cancelled":
        create(wizard, name, pool="cup")
    for prize in "cup", "title":
        grant(wizard, "ann", prize)
    wizard.do('eval clone_object("sack", find_player("ann"))')
    wizard.do("grant ann 3 gems")
    ann.expect("put cup in sack", "You put")
    ann.expect("title the Bold", "Ann the Bold")
    to_shop(ann, bob)
    win(wizard, ann, "won")
    buy(ann, 30, "open")
    buy(ann, 4, "cancelled")
    buy(bob, 1, "open")
    if state == "away":
        ann.quit()
    elif state == "link-dead":
        ann.close()
        bob.hear("lost the link")
    wizard.expect("raffle cancel cancelled", "1 holder")
    wizard.expect("delete anne confirm", "no character called")
    for line in "delete ann", "delete ann yes":
        wizard.expect(line, "type: delete ann confirm")
    wizard.expect("delete ann confirm", "You delete Ann")
    if state == "present":
        assert "Merlin has deleted your character." in ann.until_closed()
    wizard.expect("delete ann confirm", "no character called")

    wizard = game.crash().admin()
    assert "players/ann.o" not in files_in(game, "players")
    assert len(files_in(game, "prizes")) == 1
    wizard.expect("ledger ann", "deleted by merlin", "forfeited")
    ann = game.create("ann")
    assert "refunded" not in ann.greeting and "claim" not in ann.greeting
    ann.expect("inventory", "50 gold", absent=["sack", "cup", "ticket", "3 gems"])
    ann.expect("who", absent=["Bold"])
    to_shop(ann)
    ann.expect("claim", absent=["You claim"])
    wizard.expect("raffle draw open", "Bob wins")
    wizard.expect("proof open", "entry bob", absent=["entry ann"])
    game.crash()


@pytest.mark.parametrize("borrower", ["present", "away"])
def test_a_lent_prize_goes_with_its_deleted_owner(game, wizard, ann, bob, borrower):
    grant(wizard, "ann", "chest")
    grant(wizard, "bob", "cup")
    ann.expect("give chest to bob", "You give")
    bob.expect("put cup in chest", "You put")
    if borrower == "away":
        wizard = game.crash().admin()
    wizard.expect("delete ann confirm", "You delete Ann")
    if borrower == "present":
        bob.hear("The chest vanishes")
    assert "chest" not in carried(game.create("ann"))
    held = carried(game.crash().login("bob"))
    assert "cup" in held and "chest" not in held
    assert "chest" not in carried(game.login("ann"))


def test_a_lent_prize_comes_back_from_its_deleted_borrower(game, wizard, ann, bob):
    grant(wizard, "ann", "chest")
    ann.expect("give chest to bob", "You give")
    wizard.expect("delete bob confirm", "You delete Bob")
    ann.hear("found its way back")
    assert carried(game.crash().login("ann")).count("chest") == 1
