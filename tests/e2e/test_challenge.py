"""The stock world's daily maze and its arcade."""

import re
from dataclasses import dataclass, field

import pytest
from harness import flat
from play import DAY, NOON, gold, jump, start_quiet

WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
BACK = {"north": "south", "east": "west", "south": "north", "west": "east"}
HEART = "the heart of the warren"


@pytest.fixture
def game(new_game):
    return start_quiet(new_game)


@dataclass
class Survey:
    """A maze, by each chamber's place east and south of the start."""

    chambers: dict = field(default_factory=dict)
    tins: dict = field(default_factory=dict)
    route: list = field(default_factory=list)


def to_bank(client):
    client.do("south")
    client.do("south")
    client.expect("west", "The warren bank")
    return client


def descend(client):
    to_bank(client).expect("down", "Steps: 0.")
    return client


def tunnels(text):
    return re.search(r"Tunnels: (.*?)\.", flat(text))[1].split(", ")


def survey(client, opening=True):
    """Visits every chamber, and ends at the start."""
    found = Survey()

    def visit(place, route):
        text = flat(client.do("look"))
        found.chambers[place] = re.split("There is a biscuit|Tunnels:", text)[0], tunnels(text)
        if HEART in text:
            found.route = route
        if "biscuit tin" in text and opening:
            opened = flat(client.do("open"))
            found.tins[place] = re.search(r"(?:take out|it held) (.*?)\.", opened)[1]
        for way in tunnels(text):
            onward = place[0] + WAYS[way][0], place[1] + WAYS[way][1]
            if onward not in found.chambers:
                client.do(way)
                visit(onward, [*route, way])
                client.do(BACK[way][0])

    visit((0, 0), [])
    return found


def follow(client, route):
    return flat([client.do(way) for way in route][-1])


def belongings(client):
    client.do("")  # whatever others did in the meantime
    return client.do("inventory")


def scores(client):
    rows = re.findall(r"^ +\d+\. (\w+) +(\d+) steps$", client.do("read scoreboard"), re.M)
    return [(name, int(steps)) for name, steps in rows]


def codes(client):
    return re.findall(r"\d+-[A-Z]+", client.do("read scoreboard"))


def test_everybody_has_the_same_maze_and_loot_that_day_across_a_crash(game, ann):
    first = survey(descend(ann))
    assert len(first.chambers) == 16 and len(first.tins) == 4 and first.route
    assert "brass token" in belongings(ann)
    bob = descend(game.create("bob"))
    assert survey(bob) == first
    assert belongings(bob) == belongings(ann)
    assert survey(descend(game.crash().create("cat"))) == first


def test_a_new_day_in_mid_run_starts_another_maze_with_its_own_rewards(game, ann):
    first = survey(descend(ann))
    jump(game, ann, NOON + DAY)
    ann.expect("north", "It is a new day", "Steps: 0.")
    second = survey(ann)
    assert second.chambers != first.chambers
    assert len(second.tins) == 4
    ann.expect("inventory", "2 brass tokens")


def test_a_run_is_taken_up_where_it_was_left_and_pays_once(game, ann):
    route = survey(descend(game.create("bob"))).route
    follow(descend(ann), route[:2])
    place = flat(ann.do("look"))
    ann.expect("go up", "The warren bank")
    ann.expect("down", "where you left it", place)
    ann = game.restart().login("ann")
    ann.expect("look", place)
    assert f"in {len(route)} steps" in follow(ann, route[2:])
    ann.expect("open", "a brass token")

    ann = game.crash().login("ann")
    held = belongings(ann)
    ann.expect("open", "You have had what was in it")
    ann.do(BACK[route[-1]])
    ann.expect(f"go {route[-1]}", HEART, absent=["You have found the heart"])
    ann.do("up")
    assert belongings(ann) == held and "a brass token" in held
    assert scores(ann).count(("Ann", len(route))) == 1


def test_a_tin_stays_shut_until_there_is_room_for_what_it_holds(new_game):
    new_game.write_area("gachapon/token",
                        'thing { short = "a brass token", weight = 5, worth = 20 }')
    new_game.write_area("village/anvil", 'thing { short = "an anvil", weight = 100 }')
    wizard = descend(start_quiet(new_game).admin())
    follow(wizard, survey(wizard, opening=False).route)
    wizard.do("clone village/anvil")
    wizard.expect("open", "You cannot carry", absent=["take out"])
    wizard.do("drop anvil")
    wizard.expect("open", "take out a brass token")
    wizard.expect("inventory", "a brass token")


def test_the_scoreboard_keeps_the_days_ten_shortest_runs(game, ann):
    route = survey(descend(game.create("scout"))).route
    to_bank(ann).expect("read scoreboard", "Scout")
    runs = scores(ann)
    for letter, detours in zip("abcdefghijk", (3, 0, 2, 0, 5, 1, 4, 9, 7, 6, 8)):
        runner = descend(game.create(f"runner{letter}"))
        follow(runner, [route[0], BACK[route[0]]] * detours + route)
        runs.append((f"Runner{letter}", len(route) + 2 * detours))
    best = sorted(runs, key=lambda run: run[1])[:10]
    assert scores(ann) == best
    ann = game.restart().login("ann")
    assert scores(ann) == best
    jump(game, ann, NOON + DAY)
    ann.expect("read scoreboard", "Nobody has found the heart today")


def test_a_past_day_is_replayed_without_reward_or_score(game, ann, bob):
    first = survey(descend(ann))
    assert codes(to_bank(bob)) == []
    jump(game, bob, NOON + DAY)
    bob.expect("down", "Steps: 0.")
    bob.do(tunnels(bob.do("look"))[0])
    place = flat(bob.do("look"))
    bob.do("up")

    code, = codes(bob)
    held = belongings(bob)
    for _ in range(2):
        bob.expect(f"replay {code.lower()}", f"a replay of {code}", "Steps: 0.")
        bob = game.restart().login("bob")
        assert survey(bob) == first
        bob.do("up")
    assert belongings(bob) == held and scores(bob) == []
    bob.expect("down", place, absent=["replay"])


def test_the_board_lists_a_week_of_codes_and_older_ones_still_work(game, ann):
    to_bank(ann)
    seen = []
    for day in range(1, 10):
        ann.do("down")
        ann.do("up")
        jump(game, ann, NOON + day * DAY)
        seen.insert(0, codes(ann)[0])
        assert codes(ann) == seen[:7]
    ann.expect(f"replay {seen[-1]}", "a replay of")


def test_codes_of_today_of_the_future_and_of_no_day_are_refused(game, ann):
    descend(ann).do("up")
    jump(game, ann, NOON + DAY)
    day, letters = codes(ann)[0].split("-")
    ann.expect(f"replay {int(day) + 1}-{letters}", "no rehearsing today's")
    ann.expect(f"replay {int(day) + 2}-{letters}", "not dug that one yet")
    mistyped = letters[:-1] + ("C" if letters.endswith("B") else "B")
    for code in (f"{day}-{mistyped}", f"0{day}-{letters}"):
        ann.expect(f"replay {code}", "no such warren")
    for code in ("", day, f"{day}-", letters, f"-{letters}", f"{day}-{letters}B", f"1.5-{letters}",
                 f"{'9' * 30}-{letters}", f"{day}-{'é' * 6}", "%^RED%^", f"1e999-{letters}"):
        ann.expect(f"replay {code}", "That is not a code")
    ann.expect("look", "The warren bank")


MACHINES = {"red": ("token", 20), "green": ("token", 20), "black": ("florin", 50)}


def test_each_stock_machine_takes_its_token_and_gives_something(wizard):
    wizard.do("grant merlin 40 gold")
    wizard.do("south")
    wizard.expect("east", "The arcade")
    wizard.expect("buy florin", "for 50 gold")
    wizard.expect("pull black", "level 5", absent=["Out come"])
    wizard.do("grant merlin 500 exp")
    wizard.expect("pull black", "a college florin", "Out come")
    wizard.expect("pull black", "You need a college florin")
    for machine in ("red", "green"):
        wizard.expect("buy token", "for 20 gold")
        wizard.expect(f"pull {machine}", "a brass token", "Out come")


@pytest.mark.parametrize("machine", MACHINES)
def test_no_stock_machine_pays_back_half_its_token_on_average(game, wizard, machine):
    token, price = MACHINES[machine]
    blueprints = {short: str(path.relative_to(game.areas).with_suffix(""))
                  for path in game.areas.rglob("*.lua") if "dip" not in path.parent.name
                  for short in re.findall(r'^  short = "(.*)",$', path.read_text(), re.M)}
    wizard.do("goto village/arcade")
    wizard.expect("list", f"{token} {price} gold")
    rows = re.findall(r"^  (\S.*?)(?: \[\w+\])?(?: \((\d+)(?: to (\d+))?\))?  .*?([\d.]+)%[ \d/]*$",
                      wizard.do(f"odds {machine}"), re.M)
    assert sum(float(row[-1]) for row in rows) == pytest.approx(100, abs=0.1)

    wizard.do("goto village/store")
    mean = 0
    for name, least, most, percent in rows:
        before = gold(wizard)
        wizard.expect(f"clone {blueprints[name]}", "You clone")
        wizard.do(f"sell {name.split()[-1]}")
        count = (int(least or 1) + int(most or least or 1)) / 2
        mean += (gold(wizard) - before) * count * float(percent) / 100
    assert 0 < mean < price / 2
