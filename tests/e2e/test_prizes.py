"""Each of the twelve prizes: won, used, and kept across a restart."""

import re

import pytest
from harness import flat, tombola
from play import DAY, HOUR, MINUTE, NOON, create, files_in, jump, start_quiet, to_shop, win
from prizes import GONE, UNARMED, carried, claim, come_back, equip, grant, might, win_prize

WEEK = 7 * DAY
RARE = {"Long Odds": "blade", "maul": "maul", "hauberk": "hauberk", "mantle": "mantle"}


@pytest.fixture
def game(new_game):
    new_game.write_area("prizes/nettle", """prize "nettle" {
      short = "a nettle",
      on_claim = function(self, player)
        player.hp, player.gp = 1, 1
        destruct(self)
      end,
    }""")
    return start_quiet(new_game)


@pytest.fixture(params=["raffle", "grant", "grant while away"])
def winner(request, game, wizard, ann):
    """Gets Ann a prize in one of the three ways, and returns her, in the square."""
    def by_raffle(prize):
        create(wizard, "fete", pool=prize)
        to_shop(ann)
        win(wizard, ann, "fete")
        game.stop()
        file, = files_in(game, "prizes")
        assert file.endswith(".o") and game.dump(file)["short"]
        back = game.start().login("ann")
        claim(back)
        return back

    def by_grant(prize):
        grant(wizard, "ann", prize)
        ann.hear("Merlin grants you")
        return ann

    def while_away(prize):
        ann.quit()
        grant(wizard, "ann", prize)
        return game.login("ann")

    return {"raffle": by_raffle, "grant": by_grant, "grant while away": while_away}[request.param]


def see_it_end(game, client, end):
    assert "will vanish in" in jump(game, client, end - 30 * MINUTE)
    assert GONE in jump(game, client, end + 10 * MINUTE)


@pytest.mark.parametrize("prize, lasts", [
    ("legendary", DAY), ("rare-loan", DAY), ("weekly-gear", WEEK)])
def test_timed_gear_is_used_kept_and_ends_with_its_bonuses(game, winner, prize, lasts):
    ann = winner(prize)
    bare = might(ann)
    equip(ann)
    armed = might(ann)
    assert sum(armed) >= sum(bare) + 6
    ann = come_back(game, ann, NOON + lasts - 5 * HOUR - 30 * MINUTE)
    assert might(ann) == armed
    assert re.search(r"(worn|wielded), (shining, )?5h \d+m left", carried(ann))
    see_it_end(game, ann, NOON + lasts)
    assert might(ann) == bare
    ann.expect("equipment", UNARMED)
    assert "left)" not in carried(come_back(game, ann, NOON + lasts + HOUR))


def test_basic_gear_is_for_keeps(game, winner):
    ann = winner("basic-gear")
    bare = might(ann)
    equip(ann)
    armed = might(ann)
    assert sum(armed) > sum(bare)
    assert might(come_back(game, ann, NOON + 400 * DAY)) == armed


@pytest.mark.parametrize("currency, totals", [("gold", (126, 127)), ("exp", (77,))])
def test_gold_and_exp_give_the_amount(game, winner, currency, totals):
    ann = winner(f"{currency}:77")
    paid = ann.score()[currency]
    assert paid in totals, "gold starts at 50, less a ticket if there was one"
    assert come_back(game, ann).score()[currency] == paid


def test_a_potion_restores_hp_and_gp_once(game, winner):
    ann = come_back(game, winner("potion"))
    ann.expect("drink potion", "perfectly well")
    grant(game.admin(), "ann", "nettle")
    hp, gp = re.search(r"It restores (\d+) HP and (\d+) GP", ann.do("drink potion")).groups()
    assert 40 <= int(hp) <= 50 and 20 <= int(gp) <= 25
    ann = come_back(game, ann)
    assert ann.score()["hp"] > int(hp) and ann.score()["gp"] > int(gp)
    assert "potion" not in carried(ann)


def test_a_pretitle_lasts_until_a_week_after_the_claim(game, winner):
    ann = come_back(game, winner("pretitle"), NOON + DAY)
    ann.expect("pretitle Dame", "You are now Dame Ann.")
    ann.expect("pretitle Lady", "no right")
    ann = come_back(game, ann, NOON + WEEK - 5 * HOUR - 30 * MINUTE)
    ann.expect("score", "Dame Ann", "Your pretitle has 5h")
    see_it_end(game, ann, NOON + WEEK)
    ann.expect("who", "Ann", absent=["Dame"])


def test_a_title_stays(game, winner):
    ann = come_back(game, winner("title"), NOON + 30 * DAY)
    ann.expect("title the Bold", "You are now Ann the Bold.")
    ann = come_back(game, ann, NOON + 400 * DAY)
    ann.expect("title the Brief", "no right")
    ann.expect("who", "Ann the Bold")


def test_the_torch_never_burns_out(game, winner):
    game.write_area("village/cellar", """room { short = "A cellar", long = "Cobwebs.",
      dark = true, exits = { up = "village/square" }, unlinked = true }""")
    ann = come_back(game, winner("torch"), NOON + 400 * DAY)
    wizard = game.admin()
    wizard.expect("goto village/cellar", "too dark")
    wizard.expect("promote ann", "wizard")
    ann.expect("douse torch", "will not go out")
    ann.expect("goto village/cellar", "Cobwebs.")


def test_fireworks_are_assorted_and_each_is_lit_once(game, winner):
    ann = winner("fireworks")
    kinds = ["red rocket", "golden fountain", "green dragon", "blue comet", "violet wheel"]
    ann.expect("look at bag", *kinds)
    ann.expect("light dragon", "You light a green dragon")
    ann.hear("Something green goes up")
    ann = come_back(game, ann)
    kinds.remove("green dragon")
    ann.expect("look at bag", *kinds, absent=["dragon"])
    for _ in kinds:
        ann.expect("light firework", "You light")
    ann.expect("light firework", absent=["You light"])


def test_a_book_gives_five_hints(game, winner):
    ann = winner("hints")
    ann.expect("hint", "talk sexton", "4 hints left")
    ann = come_back(game, ann)
    ann.expect("hint", "talk sexton", "no hint is spent")
    ann.expect("quests", "Hint: The chapel")
    ann.expect("hint bees", "talk landlady", "3 hints left")
    ann.expect("hint cup", "talk tally", "2 hints left")
    for move in ["north", "north", "north", "talk sexton"]:
        ann.do(move)
    ann.expect("hint", "'search'", "1 hint left")
    ann.do("up")
    ann.do("search")
    ann.expect("hint", "0 hints left")
    assert "book" not in carried(ann)


def test_no_hint_is_spent_when_there_is_nothing_to_tell(game):
    game.stop()
    game.write_area("village/nap", """quest "nap" { title = "Forty winks", order = 0,
      steps = { { text = "Lie down.", hint = "On the pillow." } } }
    prize "pillow" { short = "a pillow",
      on_claim = function(_, player) quest_solve(player, "nap", 1) end }""")
    wizard = game.start().admin()
    wizard.expect("hint", "You have no hints", absent=["pillow"])
    grant(wizard, "merlin", "hints")
    grant(wizard, "merlin", "pillow")
    wizard.expect("hint nap", "no hint is spent", absent=["On the pillow"])
    wizard.expect("hint dragons", "no quest called 'dragons'")
    wizard.expect("hint", "talk sexton", "4 hints left")


def test_a_loan_reads_like_its_model_and_leaves_an_earned_one_alone(game, wizard):
    grant(wizard, "merlin", "rare-loan")
    word, = [word for name, word in RARE.items() if name in carried(wizard)]
    loan = wizard.do(f"look at {word}")
    wizard.expect(f"clone rare/{word}", "clone")
    pair = [wizard.do(f"look at {word} {n}") for n in (1, 2)]
    earned, = [text for text in pair if " left." not in text]
    assert re.sub(r"It has .* left\.\n", "", loan) == earned
    assert jump(game, wizard, NOON + DAY + HOUR).count(GONE) == 1
    wizard = come_back(game, wizard, NOON + 2 * DAY)
    assert wizard.do(f"look at {word}") == earned
    wizard.expect(f"look at {word} 2", "You see no")


def test_a_prize_that_is_like_a_thing_has_its_prose(game):
    game.stop()
    game.write_area("village/spoon", """thing { short = "a {villagename} spoon", long = [[
        It is stamped
        {villagename}.
    ]] }""")
    game.write_area("prizes/spoon", 'prize "spoon" { like = "village/spoon" }')
    wizard = game.start().admin()
    grant(wizard, "merlin", "spoon")
    assert "{" not in carried(wizard)
    assert re.search(r"^It is stamped [A-Z]\w+", wizard.do("look at spoon"), re.M)


def figures_of(wizard, command):
    """The damage and armour of the one thing that the command makes."""
    wizard.expect(command, "You ")
    bare = might(wizard)
    wizard.do("wield gear")
    wizard.do("wear all")
    armed = might(wizard)
    wizard.expect("dest gear", "You destruct")
    return armed[0] - bare[0], armed[1] - bare[1]


def test_a_legendary_is_better_than_all_other_gear(game, wizard):
    things = [path.read_text() for path in game.areas.rglob("*.lua")]
    things = " ".join(text for text in things if re.search(r"^thing \{", text, re.M))
    others = [(int(n), 0) for n in re.findall(r"\bdamage = (\d+)", things)]
    others += [(0, int(n)) for n in re.findall(r"\barmour = (\d+)", things)]
    assert len(others) >= len(RARE)
    for prize in ["weekly-gear", "basic-gear:5"] * 15:
        others.append(figures_of(wizard, f"grant merlin prize {prize}"))
    best_damage, best_armour = map(max, zip(*others))
    for _ in range(20):
        damage, armour = figures_of(wizard, "grant merlin prize legendary")
        assert damage > best_damage or armour > best_armour


def test_a_show_is_seen_from_outdoors_nearby_and_not_from_indoors(game, wizard, ann, bob):
    cat = game.create("cat")
    grant(wizard, "ann", "fireworks")
    wizard.expect("goto forest/edge", "forest")
    wizard.do("south")
    wizard.do("south")
    bob.do("north")
    to_shop(cat, ann)
    ann.expect("light rocket", "Not indoors")
    ann.expect("look at bag", "red rocket")
    ann.do("west")
    ann.expect("light rocket", "You light a red rocket")
    ann.expect("get rocket", absent=["You take"])
    ann.hear("crackling like applause")
    seen = flat(bob.hear("crackling like applause"))
    assert seen.count("Fireworks, not far off!") == 3
    cat.expect("", absent=["rocket tears", "Fireworks"])
    wizard.expect("", absent=["Fireworks"])
    ann.expect("look", absent=["red rocket"])


@pytest.mark.parametrize("interrupt", ["restart", "crash"])
def test_a_show_that_is_cut_short_leaves_nothing_behind(game, wizard, ann, interrupt):
    grant(wizard, "ann", "fireworks")
    ann.expect("light rocket", "You light")
    ann.hear("A rocket tears upward")
    ann = getattr(game, interrupt)().login("ann")
    ann.expect("look", "Square", absent=["rocket"])
    ann.expect("look at bag", "blue comet", absent=["rocket"])
    game.restart().stop()
    game.check()
    assert "error" not in game.log().lower()


def test_a_builder_adds_a_prize_in_one_short_file(game):
    game.stop()
    game.write_area("prizes/hat", """prize "hat" {
      short = "a paper hat", armour = 2, slot = "head", lasts = 2 * 60 * 60,
    }""")
    assert tombola("check", "--areas", game.areas).returncode == 0
    ann = game.start().create("ann")
    assert "It is yours for 2h." in win_prize(game.admin(), ann, "hat")
    ann.expect("wear hat", "You put on the paper hat")
    assert might(ann)[1] == 2
    see_it_end(game, ann, NOON + 2 * HOUR)
    assert might(ann)[1] == 0
