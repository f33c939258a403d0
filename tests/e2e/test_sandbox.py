"""Scripts that try to outrun their budget, reach outside, or leave state in the interpreter."""

PRELUDE = """local list, nested = { 3, 1, 2 }, { inner = { 1 } }
total = 0
thing { short = "a lamp", vars = { kept = { 1, 2 } },
  functions = { again = function(self) call_other(self, "again") end },
  actions = { rub = function(self, player, wish) WISHES[tonumber(wish)](self, player) end } }
WISHES = {
"""


def assert_each_fails(game, wishes):
    """Runs each line of Lua as a hook, which must fail at its own line, in the words given."""
    hooks = "".join(f"function(self, player) {code} end,\n" for code in wishes)
    game.write_area("lab/lamp", PRELUDE + hooks + "}")
    wizard = game.start().admin()
    wizard.set_width(1000)
    wizard.expect("clone lab/lamp", "a lamp")
    for number, (code, words) in enumerate(wishes.items(), 1):
        reply = wizard.do(f"rub {number}")
        line = PRELUDE.count("\n") + number
        assert words in reply and f"lab/lamp.lua:{line}:" in reply, f"{code}\n{reply}"
    wizard.expect("look", "Exits:")
    return wizard


def test_what_catches_errors_or_reaches_outside_is_not_there(new_game):
    assert_each_fails(new_game, {f"{name}()": "nil value" for name in [
        "pcall", "xpcall", "coroutine.wrap", "setmetatable", "getmetatable", "rawset", "next",
        "load", "loadfile", "dofile", "loadstring", "package.loadlib", "collectgarbage", "print",
        "debug.sethook", "io.open", "os.time", "_G.load", "math.random", "table.move",
        "string.dump", "string.match", "string.gmatch", "string.gsub", "string.pack",
        "local _ = ('').dump", "local _ = ('x'):match", "local _ = ('x'):gsub",
    ]})


def test_nothing_outruns_the_budget(new_game):
    new_game.settings["script_instructions"] = 250_000
    big = "local s = ('x'):rep(60000); "
    assert_each_fails(new_game, {
        "while true do end": "budget",
        "local function f() return f() end f()": "budget",
        "local function f() return 1 + f() end f()": "",
        "string.rep('', 1e15)": "budget",
        "('x'):rep(100000)": "too long",
        "local s = 'x' while true do s = s .. s end": "too long",
        big + "while true do local _ = s .. 'y' end": "budget",
        big + "while true do s:find('y') end": "budget",
        big + "while true do s:upper() end": "budget",
        big + "while true do s:byte(1, -1) end": "budget",
        big + "local t = s:sub(2) .. 'x' while true do local _ = s < t end": "budget",
        "local s = (' '):rep(60000) while true do tonumber(s) end": "budget",
        big + "table.concat({ s, s, s })": "too long",
        "table.concat({}, '', 1, 1e15)": "invalid value",
        "table.unpack({}, 1, 1e15)": "budget",
        "while true do table.unpack({}, 1, 100000) end": "budget",
        "local t = {} while true do table.insert(t, 1, 0) end": "budget",
        "local t = {} for i = 1, 5000 do t[i] = -i end while true do table.sort(t) end": "budget",
        "local t = {} for _ = 1, 60 do t = { t, t } end self.x = t": "budget",
        "self.x = {} for _ = 1, 60 do self.x = { self.x, self.x } end": "budget",
        "self.x = {} for i = 1, 60 do self.x[i] = self.x end": "budget",
        "while true do table.insert(self.kept, 1, 0) end": "budget",
        "regexp(('a'):rep(40) .. '!', '^(a|aa)+$')": "budget",
        big + "regexp(s .. '!', '(?:x*+y|x*+z)[^!]')": "budget",
        "regexp('a', '(?i)' .. ('[ -\\u{10ffff}]'):rep(100))": "budget",
        big + "while true do split(s, 'x') end": "budget",
        big + "while true do trim(s) end": "budget",
        "while true do clone_object('lab/lamp', environment(player)) end": "budget",
        "while true do present('lamp', environment(player)) end": "budget",
        "while true do call_out(self, 'again', 0) end": "budget",
        "assert(select('#', table.unpack({ 1, 2, 3 }, 2)) ~= 2, 'two left')": "two left",
        "local _ <close> = {}": "non-closable",
        "assert(('a'):rep(200):find('.-.-.-.-b'), 'taken as plain text')": "plain text",
    })


def test_memory_is_capped_and_comes_back(new_game):
    new_game.settings["script_memory_kib"] = 2048
    hoard = "local t = {} for i = 1, %d do t[i] = ('x'):rep(1000):rep(50) end error('it fits')"
    assert_each_fails(new_game, {hoard % 100: "script_memory_kib", hoard % 10: "it fits"})


def test_endless_calls_between_objects_end_in_an_error(new_game):
    new_game.write_area("lab/egg", """thing {
      create = function(self) clone_object("lab/egg", self) end }""")
    wizard = new_game.start().admin()
    wizard.expect("clone lab/egg", "lab/egg.lua:2:", "overflow")
    wizard.expect("look", "Exits:")


def test_globals_and_the_tables_that_hooks_reach_are_read_only(new_game):
    assert_each_fails(new_game, dict.fromkeys([
        "total = 1", "fresh = 1", "_ENV.tell = nil", "WISHES[1] = nil", "list[1] = 0",
        "list[4] = 0", "nested.inner[1] = 0", "table.insert(list, 4)", "table.remove(list)",
        "table.sort(list)", "string.upper = nil", "math.pi = 3", "all_inventory(player)[1] = 0",
        "for _, inner in pairs(nested) do inner[1] = 0 end",
    ], "read-only"))


def test_a_file_level_local_that_a_hook_changes_is_put_back_and_reported(new_game):
    new_game.write_area("lab/tally", """local count, kept, odd = 0, nil, 0 / 0
      count = 1
      local function bump() count = count + 1 return count, odd end
      thing { short = "a tally", vars = { marks = { 1 } }, functions = { bump = bump },
        actions = { notch = function(self, player, fail)
          local own = 0
          local function add() own = own + bump() end
          add() add()
          tell(player, ("own %d, kept %s"):format(own, kept))
          kept = self.marks
          assert(fail == "", "failed")
        end } }""")
    wizard = new_game.start().admin()
    wizard.do("clone lab/tally")
    wizard.expect("notch", "own 5, kept nil")
    wizard.expect("notch badly", "failed")
    for _ in range(2):
        wizard.expect('eval present("tally", me).bump()', "= 2")
    wizard.expect("notch", "own 5, kept nil")
    wizard.expect("errors", "lab/tally.lua:5: a hook changed the file-level local 'count'",
                  "'kept'", absent=["'own'", "'odd'"])
    assert new_game.log().count("file-level local 'count'") == 1


def test_a_variable_takes_only_what_can_be_saved(new_game):
    assert_each_fails(new_game, {
        "local t = {} t[1] = t self.x = t": "holds itself",
        "local t = {} for _ = 1, 100 do t = { t } end self.x = t": "100",
        "self.x = function() end": "function",
        "self.x = player": "can hold only",
        "self.x = { [1.5] = 1 }": "keys",
        "self.kept[1] = player": "can hold only",
        "self.kept[1] = tell": "function",
        "self.kept[1.5] = 1": "keys",
        "self.kept[player] = 1": "keys",
        "local t = self.kept for _ = 1, 100 do t[1] = {} t = t[1] end": "100",
        "local t = self.kept destruct(self) t[1] = 0": "destructed",
        "self['a b'] = 1": "name",
        "self.__id = 1": "game's own",
        "destruct(self) self.x = 1": "destructed",
    })
    new_game.stop()
    new_game.check()


def test_wrong_arguments_are_named(new_game):
    assert_each_fails(new_game, {
        "tell('ann', 'hello')": "'listener' must be of type object",
        "tell(player)": "'text' must be of type string",
        "destruct(player)": "not a thing",
        "destruct(environment(player))": "not a thing",
        "move_object(player, self)": "only into a room",
        "clone_object('std/player', player)": "no thing",
        "call_other(environment(player), 'sweep')": "no function",
        "call_out(self, 'again', -1)": "delay",
        "give_currency(player, -1, 'gold', 'lamp')": "negative",
        "give_currency(player, 0.5, 'gold', 'lamp')": "integer",
        "room {}": "top of a file",
        "error({})": "without a message",
    })
