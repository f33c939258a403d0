"""Verbs, fights, time, updates and meddling hooks at random, with a crash after each spell."""

import os
import random
import re
from collections import Counter

import pytest
from farm import prove, run, start, whereabouts, yard
from small_world import carried, wait

HOOKS = {"thing": "can_take on_take can_drop on_drop can_put on_put can_get_from on_get_from "
                  "on_wear on_remove can_eat on_eat on_open on_close",
         "monster": "on_death on_hit",
         "room": "on_thing_dropped on_thing_taken"}
MEDDLER = """local function everything()
  local places, things = {}, {}
  local function search(place)
    places[#places + 1] = place
    for _, it in ipairs(all_inventory(place)) do
      if not is_player(it) then things[#things + 1] = it end
      if not it.currency then search(it) end
    end
  end
  for _, name in ipairs({ "farm/yard", "farm/barn", "lane/end" }) do search(find_object(name)) end
  return places, things
end
local function pick(self, count)
  self.dice = (self.dice * 1103515245 + 12345) % 2147483648
  return self.dice // 65536 % count + 1
end
daemon { vars = { dice = 1 }, functions = {
  meddle = function(self, near)
    local places, things = everything()
    if #things == 0 then return end
    local thing, deed = things[pick(self, #things)], pick(self, 16)
    if environment(near) and deed % 2 == 0 then thing = near end
    if deed <= 2 then destruct(thing)
    elseif deed <= 6 then move_object(thing, places[pick(self, #places)]) end
  end,
  tokens = function()
    local _, things = everything()
    local count = 0
    for _, it in ipairs(things) do
      if blueprint_of(it) == "farm/token" then count = count + 1 end
    end
    return count
  end } }"""


def hooks(kind):
    subject = "thing" if kind == "room" else "self"
    return ", ".join(f"""{hook} = function(self, _, thing)
        call_other(find_object("farm/meddler"), "meddle", {subject}) end"""
                     for hook in HOOKS[kind].split())


def thing(short, keys):
    return f'thing {{ short = "a {short}", {keys}, {hooks("thing")} }}'


COINS = '{ "farm/coins", amount = 7 }'
FILES = {
    "farm/meddler": MEDDLER,
    "farm/token": thing("token", "worth = 4"),
    "farm/hat": thing("hat", f'slot = "head", capacity = 9, contents = {{ {COINS} }}'),
    "farm/pie": thing("pie", f'edible = true, capacity = 9, contents = {{ {COINS} }}'),
    "farm/box": thing("box", 'capacity = 30, closed = false, lasts = 150, saved = true, '
                             'contents = { "farm/pie" }'),
    "farm/chest": thing("chest", 'fixed = true, capacity = 90, contents = { "farm/box" }'),
    "farm/rat": f"""monster {{ short = "a rat", max_hp = 2, damage = 0, wanders = 20,
        wears = {{ "farm/hat" }}, carries = {{ {COINS}, "farm/chest" }}, {hooks("monster")},
        on_give = function(self, _, gift) move_object(gift, self) end,
        on_pay = function() end }}""",
}
STOCKS = ['"farm/rat", "farm/chest", "farm/box", "farm/hat"', '"farm/rat", "farm/pie"',
          '{ "farm/rat", count = 2 }, "farm/chest"']
COUNT = 'return call_other(find_object("farm/meddler"), "tokens")'
LINES = ["get all", "get {}", "drop all", "drop {}", "put {} in {}", "put all in {}", "drop 1 gold",
         "get all from {}", "get {} from {}", "give {} to rat", "give 1 gold to rat", "wear hat",
         "remove hat", "eat pie", "open box", "close box", "clone farm/token", "clone farm/token",
         "give token to rat", "put token in {}", "clone farm/rat", "north", "south", "south",
         'eval hurt(present("rat", here), 1, me)', 'eval hurt(present("rat", here), 9)']


def ledger(game):
    return (game.save / "ledger/000001.tsv").read_text()


def test_a_container_may_burst_as_it_is_offered_something(new_game):
    merlin = start(new_game, '"farm/bubble", "farm/apple"', {"farm/bubble": """thing {
        short = "a bubble", capacity = 9, can_put = function(self) destruct(self) end }"""})
    merlin.do("get apple")
    merlin.expect("put apple in bubble", absent=["broken"])
    merlin.expect("look", absent=["bubble"])
    assert carried(prove(new_game)) == ["an apple"]


@pytest.mark.parametrize("end", ["destruct(rat)", "hurt(rat, 9)"])
def test_a_gift_is_booked_whatever_becomes_of_its_keeper(new_game, end):
    merlin = start(new_game, '"farm/rat"', {"farm/token": 'thing { short = "a token" }',
                                            "farm/rat": """monster { short = "a rat", max_hp = 2,
        on_give = function(self, _, gift) move_object(gift, self) end }"""})
    for line in ("clone farm/token", "give token to rat",
                 f'eval local rat = present("rat", here) {end}'):
        merlin.do(line)
    merlin, is_destroyed = prove(new_game), "destruct" in end
    assert whereabouts(merlin, "farm/token") == ([] if is_destroyed else ["farm/yard"])
    new_game.stop()
    amounts = re.findall(r"farm/token#\d+\t(-?\d+)", ledger(new_game))
    assert sum(map(int, amounts)) == (0 if is_destroyed else 1)


def booked_tokens(game):
    """How many there were by the ledger, each time that they were counted."""
    held, totals = Counter(), []
    for line in ledger(game).splitlines():
        _, _, who, what, amount, reason = line.split("\t")
        if what.startswith("farm/token#"):
            held[who] += int(amount)
        elif COUNT in reason:
            assert min(held.values(), default=0) >= 0, held
            totals.append(sum(held.values()))
    return totals


@pytest.mark.parametrize("seed", range(int(os.environ.get("TOMBOLA_MIXES", 3))))
def test_no_coin_or_thing_comes_or_goes_unbooked(new_game, seed):
    dice, game = random.Random(seed), new_game
    rooms = [yard(stock, f"wild = true, {hooks('room')}") for stock in STOCKS]
    game.settings["sweep_seconds"] = 300
    merlin = start(game, files={**FILES, "farm/yard": rooms[0]})
    counts = []
    merlin.do(f'eval find_object("farm/meddler").dice = {seed}')
    for _ in range(4):
        for step in range(150):
            nouns = dice.choices(["token", "hat", "pie", "box", "chest"], k=2)
            merlin.do(dice.choice(LINES).format(*nouns))
            if step % 20 == 10:
                wait(game, merlin, 60)
            if step % 70 == 40:
                game.write_area("farm/yard", dice.choice(rooms))
                merlin.expect("update farm/yard", "Updated")
        counts.append(int(run(merlin, COUNT)))
        merlin = prove(game)
        counts.append(int(run(merlin, COUNT)))
    game.stop()
    game.check()
    assert booked_tokens(game) == counts
