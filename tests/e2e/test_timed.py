"""Timed prizes: how long they last, where they vanish, and the gear that always comes back."""

import pytest
from harness import flat
from play import DAY, HOUR, MINUTE, NOON, create, end_of, jump, start_quiet, to_shop, win
from prizes import GONE, carried, claim, come_back, equip, grant, might, win_prize

WEEK = 7 * DAY
LATE = NOON + DAY + HOUR
BACK = "has found its way back to you"


@pytest.fixture
def game(new_game):
    new_game.write_area("prizes/hamper", """prize "hamper" {
      short = "a hamper", capacity = 20, worth = 50, lasts = "week", returns = true }""")
    new_game.settings["sweep_seconds"] = 3 * DAY
    return start_quiet(new_game)


def see_it_end_at(game, client, end):
    assert GONE not in jump(game, client, end - 10 * MINUTE)
    assert GONE in jump(game, client, end + 10 * MINUTE)


@pytest.mark.parametrize("prize", ["weekly-gear", "pretitle"])
@pytest.mark.parametrize("terms", ["duration=7d", "duration=6d repeat=yes"])
def test_a_week_is_seven_days_from_the_claim(game, wizard, ann, prize, terms):
    create(wizard, "fete", terms, pool=prize)
    to_shop(ann)
    win(wizard, ann, "fete")
    jump(game, ann, NOON + 2 * DAY)
    assert "It is yours for 7d." in claim(ann)
    see_it_end_at(game, ann, NOON + 9 * DAY)


@pytest.mark.parametrize("prize", ["weekly-gear", "pretitle"])
@pytest.mark.parametrize("left, more", [(5 * DAY, 0), (25 * HOUR, 0), (23 * HOUR, WEEK)])
def test_in_a_weekly_raffle_a_week_ends_with_a_round(game, wizard, ann, prize, left, more):
    create(wizard, "fete", "duration=7d repeat=yes", pool=prize)
    to_shop(ann)
    win(wizard, ann, "fete")
    end = end_of(wizard, "fete")
    jump(game, ann, end - left)
    claim(ann)
    if prize == "pretitle":
        ann.expect("pretitle Dame", "Dame Ann")
    see_it_end_at(game, ann, end + more)


def test_a_day_is_a_day_from_the_claim_even_in_a_weekly_raffle(game, wizard, ann):
    create(wizard, "fete", "duration=7d repeat=yes", pool="legendary")
    to_shop(ann)
    win(wizard, ann, "fete")
    jump(game, ann, NOON + 3 * DAY)
    assert "It is yours for 1d." in claim(ann)
    see_it_end_at(game, ann, NOON + 4 * DAY)


def test_each_warning_comes_once(game, wizard, ann):
    grant(wizard, "ann", "legendary")
    assert "vanish" not in jump(game, ann, NOON + 22 * HOUR)
    assert jump(game, ann, NOON + DAY - 50 * MINUTE).count("will vanish in") == 1
    assert "vanish" not in jump(game, ann, NOON + DAY - 20 * MINUTE)
    assert jump(game, ann, NOON + DAY - 3 * MINUTE).count("will vanish in") == 1
    ann.expect("look at legendary", "It has", "left.")


@pytest.mark.parametrize("server", ["up", "down"])
def test_time_runs_while_the_owner_is_away(game, wizard, ann, server):
    bare = might(ann)
    win_prize(wizard, ann, "legendary")
    equip(ann)
    if server == "up":
        ann.quit()
        jump(game, wizard, LATE)
        ann = game.login("ann")
    else:
        ann = come_back(game, ann, LATE)
    assert GONE in flat(ann.greeting)
    assert might(ann) == bare and "legendary" not in carried(ann)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("moves", [
    ["put legendary in sack"], ["drop legendary"], ["put legendary in sack", "drop sack"],
    ["give legendary to bob"], ["put legendary in sack", "give sack to bob"]], ids=" and ".join)
def test_it_vanishes_wherever_it_is(game, wizard, bob, moves, restart):
    def sights():
        looks = ["", "inventory", "look", "look at sack"]
        return " ".join([client.do(line) for client in (wizard, bob) for line in looks])

    grant(wizard, "merlin", "legendary")
    wizard.do("clone village/sack")
    for move in moves:
        wizard.expect(move, f"You {move.split()[0]}")
    if restart:
        wizard, bob = game.restart().admin(), game.login("bob")
    assert "legendary" in sights()
    jump(game, wizard, LATE)
    bob.do("")
    after = sights()
    assert "legendary" not in after and "It holds nothing" in after


def test_it_vanishes_from_a_floor_and_an_absent_friend_while_the_server_is_down(game, wizard, bob):
    for move in ["drop legendary", "give legendary to bob"]:
        grant(wizard, "merlin", "legendary")
        wizard.expect(move, f"You {move.split()[0]}")
    bob = come_back(game, bob, LATE)
    assert flat(bob.greeting).count(GONE) == 1
    bob.expect("look", absent=["legendary"])
    assert "legendary" not in carried(bob)


def test_a_timed_bag_spills_what_it_holds(game, wizard):
    grant(wizard, "merlin", "hamper")
    grant(wizard, "merlin", "torch")
    wizard.expect("put torch in hamper", "You put")
    assert GONE in jump(game, wizard, NOON + WEEK + HOUR)
    assert "everlasting torch" in carried(wizard)


@pytest.mark.parametrize("prize, word", [("legendary", "gear"), ("hamper", "hamper")])
def test_a_timed_thing_cannot_be_sold(wizard, ann, prize, word):
    grant(wizard, "ann", prize)
    ann.expect("west", "general store")
    ann.expect(f"sell {word}", "about to vanish")
    ann.expect("sell all", absent=["You sell"])
    assert ann.score()["gold"] == 50 and "left)" in carried(ann)


@pytest.fixture
def owner(wizard, ann):
    """Ann, with her weekly gear."""
    win_prize(wizard, ann, "weekly-gear")
    return ann


def copies(*clients):
    """How many timed things each carries, and then how many lie on the first one's floor."""
    texts = [carried(client) for client in clients] + [flat(clients[0].do("look"))]
    assert not any(f" 2 {word}" in text for text in texts
                   for word in ["faithful", "homing", "devoted", "loyal"]), texts
    return [text.count("left)") for text in texts]


def again(game, client):
    client.quit()
    return game.login(client.name)


def test_weekly_gear_that_is_kept_is_not_doubled(game, owner):
    equip(owner)
    armed = might(owner)
    ann = come_back(game, again(game, owner))
    assert copies(ann) == [1, 0] and might(ann) == armed and BACK not in flat(ann.greeting)


@pytest.mark.parametrize("between", [None, "restart", "crash"])
@pytest.mark.parametrize("move", ["drop gear", "give gear to bob"])
@pytest.mark.parametrize("order", [("ann", "bob"), ("bob", "ann")], ids="-".join)
def test_weekly_gear_comes_back_and_is_never_two(game, owner, bob, move, between, order):
    owner.expect(move, f"You {move.split()[0]}")
    if between:
        getattr(game, between)()
    else:
        owner.quit()
    clients = {name: game.login(name) for name in order}
    assert BACK in flat(clients["ann"].greeting)
    assert copies(clients["ann"], clients["bob"]) == [1, 0, 0]


@pytest.mark.parametrize("owner_stays", [True, False])
def test_weekly_gear_does_not_leave_with_a_borrower(game, owner, bob, owner_stays):
    owner.expect("give gear to bob", "You give")
    if not owner_stays:
        owner.quit()
    bob.quit()
    ann = owner if owner_stays else game.login("ann")
    assert copies(ann, game.login("bob")) == [1, 0, 0]


def test_weekly_gear_that_was_destructed_comes_back_the_same_and_ends_on_time(game, wizard, owner):
    before = flat(owner.do("look at gear")).rpartition("It has")[0]
    owner.expect("drop gear", "You drop")
    wizard.expect("dest gear", "You destruct")
    jump(game, wizard, NOON + 2 * DAY)
    ann = again(game, owner)
    assert copies(ann) == [1, 0]
    ann.expect("look at gear", before)
    see_it_end_at(game, ann, NOON + WEEK)
    assert copies(again(game, ann)) == [0, 0]


def test_weekly_gear_that_was_swept_comes_back(game, owner):
    owner.expect("drop gear", "You drop")
    assert "A sweeper passes" in jump(game, owner, NOON + 4 * DAY)
    assert copies(again(game, owner)) == [1, 0]


def test_weekly_gear_does_not_come_back_after_its_week(game, owner):
    owner.expect("drop gear", "You drop")
    ann = come_back(game, owner, NOON + WEEK + HOUR)
    assert copies(ann) == [0, 0]


def test_two_wins_are_two_pieces_of_gear(game, wizard, owner):
    jump(game, wizard, NOON + DAY + HOUR)
    grant(wizard, "ann", "weekly-gear")
    owner.expect("drop all", "You drop")
    assert flat(again(game, owner).greeting).count(BACK) == 2


@pytest.mark.parametrize("how", ["borrower quits", "owner logs in", "crash"])
def test_a_bag_that_goes_back_leaves_the_borrowers_things(game, wizard, ann, bob, how):
    grant(wizard, "ann", "hamper")
    grant(wizard, "bob", "torch")
    ann.expect("give hamper to bob", "You give")
    bob.expect("put torch in hamper", "You put")
    if how == "borrower quits":
        bob = again(game, bob)
    elif how == "owner logs in":
        ann = again(game, ann)
    else:
        ann, bob = game.crash().login("ann"), game.login("bob")
    ann.expect("look at hamper", "It holds nothing")
    assert "everlasting torch" in carried(bob) and "hamper" not in carried(bob)


def test_weekly_gear_is_not_doubled_by_a_room_that_failed_to_load(game, owner):
    owner.expect("west", "general store")
    owner.expect("drop gear", "You drop")
    owner.expect("east", "Square")
    game.stop()
    sound = (game.areas / "village/store.lua").read_text()
    game.write_area("village/store", "room {")
    assert copies(game.start().login("ann")) == [1, 0]
    game.stop()
    game.write_area("village/store", sound)
    ann = game.start().login("ann")
    ann.expect("west", "general store")
    assert copies(ann) == [1, 0]
