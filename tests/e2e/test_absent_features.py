"""A game shows only the features that its areas use."""

import re

import pytest
from play import create
from small_world import start_small

ROOMS = {
    "village/square": 'room { short = "The dock", wild = true, exits = { aft = "hold" } }',
    "hold": 'room { short = "The hold", exits = { fore = "village/square" } }',
}
RAT = 'monster { short = "a rat", max_hp = 100000, damage = 1 }'
ABSENT = """kill flee hunt consider smite heal guard study skills wear wield remove equipment sets
    quests hint title pretitle untitle harvest appraise buy sell list value claim tickets proof
    raffle light douse drink pickup loot odds small large leave""".split()


def listed(client):
    return set(re.findall(r"\w+", client.do("help")))


def update(game, wizard, name, text=None):
    if text:
        game.write_area(name, text)
    else:
        (game.areas / f"{name}.lua").unlink()
    wizard.expect(f"update {name}", absent=["Not updated"])


def test_a_game_of_rooms_alone_shows_no_feature(new_game):
    merlin = start_small(new_game, ROOMS).admin()
    assert not listed(merlin) & {*ABSENT, "start", "places"}
    for verb in ABSENT:
        merlin.expect(verb, f"There is no command '{verb}'")
        merlin.expect(f"help {verb}", "There is no help")
        merlin.expect(verb + "x", absent=[f"mean '{verb}'"])
    merlin.expect("score", "HP: 100/100", absent=["Attack", "level", "Turns", "Exp"])
    merlin.expect("config", "linkdead_seconds", absent=["turns", "dip", "cost"])
    merlin.expect("newday", absent=["turn"])


@pytest.mark.parametrize("text, verbs", [
    (RAT, "kill flee hunt consider smite heal guard skills pickup loot odds"),
    ('thing { short = "a hat", slot = "head" }', "wear wield remove equipment"),
    ('thing { short = "a lamp", light = 1, fuel = 5 }', "light douse"),
    ('thing { short = "tea", heals_gp = 1 }', "drink"),
    ('thing { short = "a deed", entitles = "title" }', "title pretitle untitle"),
    ('room { inherit = "raffle/shop", short = "A booth", unlinked = true }',
     "buy claim list tickets proof raffle odds")])
def test_an_update_brings_a_feature_in_and_takes_it_out(new_game, text, verbs):
    merlin = start_small(new_game, ROOMS).admin()
    before = listed(merlin)
    update(new_game, merlin, "new", text)
    assert (listed(merlin) - before) & set(ABSENT) == set(verbs.split())
    update(new_game, merlin, "new")
    assert listed(merlin) == before


def test_an_areas_command_has_an_absent_verb_without_its_aliases(new_game):
    ann = start_small(new_game, {**ROOMS, "kill": """command "kill" { help = "Stop the engines.",
        run = function(player) decline("They are off already.") end }"""}).create("ann")
    ann.expect("kill", "They are off already.")
    ann.expect("help kill", "Stop the engines.")
    ann.expect("attack", "There is no command 'attack'")


def test_a_player_keeps_the_commands_for_what_they_still_have(new_game):
    merlin = start_small(new_game, {
        **ROOMS, "rat": RAT, "hat": 'thing { short = "a hat", slot = "head" }',
        "deed": 'thing { short = "a deed", entitles = "title" }'}).admin()
    for line in "clone hat", "wear hat", "clone deed", "title the Bold", "clone rat", "kill rat":
        merlin.do(line)
    for name in "hat", "deed", "rat":
        update(new_game, merlin, name)
    assert not listed(new_game.create("ann")) & {"remove", "title", "flee"}
    merlin.expect("flee", "flee", absent=["no command"])
    merlin.expect("remove all", "You take off")
    merlin.expect("untitle merlin", "You clear")
    assert not listed(merlin) & {"remove", "title"}


def test_other_features_do_not_speak_of_raffles(new_game):
    ann = start_small(new_game, {
        **ROOMS, "deed": 'thing { short = "a deed", entitles = "title" }',
        "errand": """quest "errand" { title = "An errand", steps = {
            { text = "Go aft.", hint = "It is behind you." } } }"""}).create("ann")
    ann.expect("title the Bold", "no right", absent=["raffle"])
    ann.expect("hint", "You have no hints", absent=["raffle"])
    ann.expect("help read", "Read something", absent=["raffle"])


def test_tickets_outlast_the_shop(new_game):
    merlin = start_small(new_game, {
        **ROOMS, "hold": 'room { inherit = "raffle/shop", short = "A booth" }',
        "spoon": 'prize "spoon" { short = "a spoon" }'}).admin()
    create(merlin, "fete", pool="spoon")
    merlin.do("aft")
    merlin.expect("buy 1 fete", "You buy")
    new_game.write_area("hold", ROOMS["hold"])
    merlin = new_game.restart().admin()
    merlin.expect("tickets", "fete")
    merlin.expect("raffle cancel fete", absent=["no command"])
