"""Daemons, and the hooks that rooms, things and daemons hear."""

import pytest
from harness import flat, tombola
from rules_world import example, shed, start, yard
from small_world import wait_for

DIARY = """
local function note(self, text) table.insert(self.seen, text) end
daemon {
  vars = { seen = {} },
  on_start = function(self) note(self, "start") end,
  on_login = function(self, player) note(self, "in " .. player.name) end,
  on_logout = function(self, player) note(self, "out " .. player.name) end,
  on_player_death = function(self, player) note(self, "died " .. player.name) end,
  on_draw = function(self, raffle, winners) note(self, raffle .. " " .. winners[1]) end,
  on_setting = function(self, key) note(self, key) end,
  can_set = function(self, key) return setting(key) == "Slough" and "Not there." or nil end,
}"""


def diary(wizard):
    return flat(wizard.do('eval table.concat(find_object("own/diary").seen, ",")')).split('"')[1]


def test_a_daemon_is_saved_and_hears_of_days_that_began_while_the_game_was_down(new_game):
    merlin = start(new_game, example("weather"))
    merlin.do("newday")
    assert "Storms so far: 1." in flat(new_game.create("ann").greeting)
    merlin.expect('eval find_object("station/weather").watchers', "2")
    new_game.kill()
    new_game.skip(86400)
    new_game.start().stop()
    saved = new_game.dump("daemons/areas/station/weather.o")
    assert saved["storms"] == 2 and "watchers" not in saved


def test_daemons_hear_of_logins_deaths_draws_and_settings_though_one_is_broken(new_game):
    merlin = start(new_game, {
        "own/broken": """local function fail(self) self.n = 1 error("no") end
            daemon { on_login = fail, on_logout = fail, on_draw = fail, on_player_death = fail }""",
        "own/diary": DIARY,
        "village/square": yard('inherit = "raffle/shop", contents = { "own/ogre" }'),
        "own/ogre": 'monster { short = "an ogre", max_hp = 9999, damage = 9999 }',
        "own/cup": """prize "cup" { short = "a cup" }
            raffle "tea" { cost = 1, duration = "1h", pool = { "cup" } }"""})
    ann = new_game.create("ann")
    ann.do("buy 1 tea")
    merlin.do("raffle draw tea")
    ann.hear("You have won")
    ann.close()
    merlin.hear("lost the link")
    ann = new_game.login("ann")
    ann.do("kill ogre")
    wait_for(new_game, ann, "You have died")
    ann.quit()
    merlin.expect("config villagename Slough", "Not there.")
    merlin.do("config villagename Ely")
    assert diary(merlin) == "start,in merlin,in ann,tea ann,died ann,out ann,villagename"
    merlin.expect('eval find_object("own/broken").n', "nil")


def test_an_update_brings_a_daemon_up_and_one_that_returns_has_its_variables(new_game):
    merlin = start(new_game, {})
    new_game.write_area("own/diary", DIARY)
    merlin.do("update own")
    assert diary(merlin) == "start"
    (new_game.areas / "own/diary.lua").unlink()
    merlin.expect("update own", "Removed")
    merlin = new_game.restart().login("merlin")
    new_game.write_area("own/diary", DIARY)
    merlin.do("update own")
    merlin.do("config villagename Ely")
    assert diary(merlin) == "start,start,villagename"


GUARD = """thing { short = "a guard", fixed = true, vars = { bars = true },
    can_leave = function(self, player, exit) return self.bars and "No way " .. exit .. "!" end,
    on_leave = function(self, player, exit) tell(player, "Off " .. exit .. " with you.") end }"""


def test_a_guard_bars_an_exit_however_it_is_taken(new_game):
    merlin = start(new_game, {
        "village/square": yard('contents = { "own/guard", "own/moth" }'), "own/guard": GUARD,
        "own/moth": 'monster { short = "a moth", max_hp = 9999, damage = 0 }'})
    for line in ("n", "north", "go north"):
        merlin.expect(line, "No way north!", absent=["The shed"])
    merlin.do("eval me.hp = 100000")
    merlin.do("kill moth")
    for _ in range(60):
        if "No way north!" in merlin.do("flee"):
            break
        new_game.skip(2)
        merlin.do("")
    else:
        raise AssertionError("the guard never spoke")
    merlin.do("dest moth")
    merlin.do('eval present("guard", here).bars = false')
    assert flat(merlin.do("n")).startswith("Off north with you. The shed")


def test_things_hear_who_comes_in_and_a_broken_question_refuses(new_game):
    merlin = start(new_game, {
        "own/shed": shed('contents = { "own/hen" }'),
        "own/hen": """thing { short = "a hen",
            can_enter = function(self, player) if player.hp < 50 then error("feathers") end end,
            on_enter = function(self, player, exit) tell(player, "Cluck " .. tostring(exit)) end
            }"""})
    merlin.expect("n", "Cluck north")
    merlin.do("s")
    merlin.do("eval me.hp = 5")
    merlin.expect("n", "feathers", absent=["The shed"])
    merlin.expect("goto own/shed", "Cluck nil")


def test_a_broken_parrot_fails_alone_and_a_muted_speaker_is_not_heard(new_game):
    merlin = start(new_game, {
        "village/square": yard('contents = { "own/dead", "own/polly" }'),
        "own/dead": 'thing { on_hear = function(self, who) tell(who, "Ex") error("x") end }',
        "own/polly": """thing { short = "a parrot",
            on_hear = function(self, speaker, text) act(self, "$N $vsquawk: $S", text) end }"""})
    ann = new_game.create("ann")
    ann.expect("say pieces of $N", 'You say, "pieces of $N"', "The parrot squawks: pieces of $N",
               absent=["Ex"])
    merlin.expect("errors", "own/dead.lua:1")
    merlin.do("mute ann")
    ann.expect("say eight", "muted", absent=["squawks"])


def test_extra_look_and_odds(new_game):
    merlin = start(new_game, {
        "village/square": yard("""contents = { "own/wheel" },
            extra_look = function(self, who) return "Your name is " .. who.name .. "." end"""),
        "own/wheel": """loot_table "spin" { "own/wheel", { nothing = true, weight = 7 } }
            thing { short = "a wheel", extra_look = function() return "It creaks." end,
                    odds = function() return { "spin" } end }"""})
    merlin.expect("look", "Your name is merlin.")
    merlin.expect("look wheel", "It creaks.")
    for line in ("odds", "odds wheel"):
        merlin.expect(line, "From the wheel", "12.5%", "1/8")


def test_a_file_keeps_its_own_use_of_a_new_name(new_game):
    merlin = start(new_game, {"village/square": yard("""
        vars = { volatile = 3, can_leave = "no", extra_look = "Mine." },
        functions = { on_hear = function(self, what) return "mine " .. what end },
        actions = { try = function(self, player)
          self.volatile, self.on_leave = self.volatile + 1, "set"
          self.odds = 2
          tell(player, call_other(self, "on_hear", self.volatile))
        end }""")})
    assert tombola("check", "--areas", new_game.areas).returncode == 0
    merlin.expect("try", "mine 4")
    merlin.do("say hello")
    merlin.do("odds")
    merlin.expect("look", "The yard", absent=["Mine."])
    merlin.expect("north", "The shed")
    merlin.expect("errors", absent=["square"])


@pytest.mark.parametrize("tops, is_heard", [(3, True), (4, False)])
def test_a_few_endless_hooks_do_not_spend_the_others_budget(new_game, tops, is_heard):
    merlin = start(new_game, {
        "village/square": yard("contents = { " + '"own/top", ' * tops + '"own/parrot" }'),
        "own/top": 'thing { short = "a top", on_hear = function() while true do end end }',
        "own/parrot": """thing { short = "a parrot",
            on_hear = function(self, speaker) tell(speaker, "Squawk.") end }""",
        "own/endless": "daemon { on_login = function() while true do end end }",
        "own/greeter": 'daemon { on_login = function(self, player) tell(player, "Hail.") end }'})
    assert "Hail." in merlin.greeting
    assert ("Squawk." in merlin.expect("say hello", "You say")) == is_heard


@pytest.mark.parametrize("hook", ["can_leave", "can_enter", "on_leave", "on_enter"])
def test_a_player_whom_a_hook_sends_elsewhere_is_heard_of_no_more(new_game, hook):
    drop = f"""{hook} = function(self, player, exit)
        if exit then move_object(player, find_object("own/pit")) end end"""
    merlin = start(new_game, {
        "village/square": yard('contents = { "own/owl" }, ' + (drop if "leave" in hook else "")),
        "own/shed": shed('contents = { "own/owl" }, ' + (drop if "enter" in hook else "")),
        "own/pit": 'room { short = "The pit", unlinked = true }',
        "own/owl": """local function watch(self, player)
              if environment(player) ~= environment(self) then tell(player, "Who?") end
            end
            thing { short = "an owl", can_leave = watch, on_leave = watch, on_enter = watch }"""})
    merlin.expect("north", "The pit", absent=["Who?"])
    merlin.expect("look", "The pit")


def test_a_monster_with_an_extra_look_shows_its_health_and_bad_odds_name_their_file(new_game):
    merlin = start(new_game, {"own/rat": """monster { short = "a rat",
        extra_look = function() return "It smells." end }""",
                              "own/wheel": 'thing { odds = function() return "nope" end }'})
    merlin.do("clone own/rat")
    merlin.expect("look rat", "It is unhurt. It smells.")
    merlin.do("clone own/wheel")
    merlin.expect("odds something", "own/wheel.lua: 'odds' names 'nope'")
