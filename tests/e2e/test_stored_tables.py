"""Tables in variables, which scripts change a key at a time."""

import pytest
from harness import flat
from small_world import start_small

# The same steps on a table of Lua's own and on a stored one must leave the same contents, and the
# inner tables that were held on the way must too.
TWINS = """
local function show(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do parts[#parts + 1] = key .. "=" .. show(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end
local function copy(value)
  if type(value) ~= "table" then return value end
  local made = {}
  for key, item in pairs(value) do made[key] = copy(item) end
  return made
end
local function is_list(t)
  for key in pairs(t) do
    if math.type(key) and (key < 1 or key > 1 and t[key - 1] == nil) then return false end
  end
  return true
end
local function play(root, seed)
  local below, held = seeded(seed, "steps"), { root }
  local keys = { 1, 2, 3, 1, 2, 3, 4, 0, "a", "b" }
  for step = 1, 60 do
    local t, key = held[below(#held) + 1], keys[below(#keys) + 1]
    local value = ({ step, false, "s", {}, { step, { step } }, { a = { step } } })[below(6) + 1]
    local kind = below(is_list(t) and 10 or 5)
    if kind == 0 then t[key] = nil
    elseif kind == 1 then t[key] = value
    elseif kind <= 4 then held[#held + 1] = type(t[key]) == "table" and t[key] or nil
    elseif kind == 5 then table.insert(t, value)
    elseif kind <= 7 then table.insert(t, below(#t + 1) + 1, value)
    elseif kind == 8 and #t > 0 then
      local gone = table.remove(t, below(#t) + 1)
      held[#held + 1] = type(gone) == "table" and gone or nil
    else table.sort(t, function(a, b) return show(a) < show(b) end) end
  end
  return show(held)
end
thing { short = "a twin", vars = { root = { {}, { {} } } }, actions = {
  play = function(self, player, seed)
    local own, stored = play(copy(self.root), seed), play(self.root, seed)
    assert(own == stored, own .. " is not " .. stored)
    if seed:sub(-1) == "7" then refuse("Undone.") end
    tell(player, "Alike.")
  end,
  show = function(self, player) tell(player, show(self.root)) end,
} }"""
WORLD = {
    "village/square": 'room { short = "Square" }',
    "lab/twin": TWINS,
    "lab/desk": """thing { short = "a desk",
      vars = { book = { ann = 1 }, posts = { { by = "ann" }, { by = "bob" } } },
      functions = { count = function(_, list) return #list end,
                    shift = function(self) table.remove(self.posts, 1) end,
                    spoil = function(_, list) list[1] = 0 end } }""",
    "raffles": 'raffle "fete" { cost = 1, duration = "1h", pool = { "cup" } }',
    "cup": 'prize "cup" { short = "a cup" }',
}


@pytest.fixture
def game(new_game):
    return start_small(new_game, WORLD)


@pytest.fixture
def wizard(game):
    wizard = game.admin()
    wizard.set_width(1000)
    wizard.do("clone lab/desk")
    return wizard


def run(wizard, code):
    return wizard.do(f'eval local d = present("desk", me) {code}').splitlines()[0]


CASES = {
    "d.book.bob = 3 d.book.ann = nil return d.book": '([ "bob": 3, ])',
    "d.a = { b = { { c = 1 } } } d.a.b[1].c = 2 return d.a.b[1.0].c": "2",
    "local old = d.book d.book = {} old.cyd = 2 return type(old), old, d.book":
        '"table", ([ "ann": 1, "cyd": 2, ]), ({ })',
    "local post = d.posts[2] d.posts = nil d.posts = {} return post.by": '"bob"',
    'local post = d.posts[2] call_other(d, "shift") post.by = "cyd" return d.posts':
        '({ ([ "by": "cyd", ]), })',
    "local b = d.book or {} b.x = 1 d.book = b b.y = 2 return d.book.x, d.book.y": "1, 2",
    "d.copy = d.posts d.copy[1].by = 1 d.posts[2].by = 2 return d.posts[1].by, d.copy[2].by":
        '"ann", "bob"',
    "d.book.me = d.book return d.book": '([ "ann": 1, "me": ([ "ann": 1, ]), ])',
    "local t = {} d.x = t t.late = 1 return d.x.late": "nil",
    "d.x, d.y = {}, {} d.x[1] = 5 d.y.k = 5 return d.x, d.y": '({ 5, }), ([ "k": 5, ])',
    "d.book.ann = nil d.book[1] = 5 return d.book": "({ 5, })",
    "d.x = { 1, 2, 3 } d.x[2] = nil return d.x": "([ 1: 1, 3: 3, ])",
    "d.x = { 1, 2 } d.x.n = 2 return #d.x, d.x": '2, ([ 1: 1, 2: 2, "n": 2, ])',
    "d.x = {} d.x[2] = 7 d.x[1] = 7 return #d.x, choose(d.x)": "2, 7",
    'd.x = { 3, 1, 2 } table.sort(d.x) return table.concat(d.x, "+"), table.unpack(d.x, 2)':
        '"1+2+3", 2, 3',
    "d.x = { 1 } return merge(d.x, { 2 }, d.x), call_other(d, 'count', d.posts)":
        "({ 1, 2, 1, }), 2",
    "d.x = {} return table.remove(d.x), d.x[0], d.x[true], d.x[1.5]": "nil, nil, nil, nil",
    'd.book.a, d.book[2] = 0, 0 local s = "" for k in pairs(d.book) do s = s .. k end return s':
        '"2aann"',
    "for k in pairs(d.posts) do d.posts[k] = nil end return #d.posts, d.posts[2]": "0, nil",
    "local seen = { [d.posts[1]] = 1, [me] = 2 } return seen[d.posts[1]], seen[environment(d)]":
        "1, 2",
    "d.posts[1], d.posts[2] = d.posts[2], d.posts[1] return d.posts[1].by, d.posts[2].by":
        '"bob", "ann"',
    "d.posts[1].by = 0 return clone_object('lab/desk', here).posts[1].by": '"ann"',
}


def test_they_behave_as_tables(wizard):
    for code, shown in CASES.items():
        assert run(wizard, code) == f"= {shown}", code
        run(wizard, "d.book, d.posts = nil, nil")


def test_any_steps_agree_with_luas_own_tables_and_outlast_a_crash(game, wizard):
    wizard.do("clone lab/twin")
    for seed in range(150):
        before = wizard.do("show")
        wizard.expect(f"play {seed}", "Undone." if seed % 10 == 7 else "Alike.")
        assert seed % 10 != 7 or wizard.do("show") == before
        if seed % 25 == 24:
            before = wizard.do("show")
            wizard = game.crash().admin()
            wizard.set_width(1000)
            assert flat(wizard.do("show")) == flat(before)
        if seed % 3 == 2:
            wizard.do('eval present("twin", me).root = nil')
    assert " error " not in game.log()


def test_one_key_is_all_that_is_journalled(game, wizard):
    def journalled():
        return sum(len(file.read_bytes().rstrip(b"\0")) for file in game.save.glob("journal/0*"))

    run(wizard, "for i = 1, 500 do d.book['name' .. i], d.posts[i] = i, { by = i } end")
    for code in ["d.book.name7 = 0", "d.book.name8 = nil", "d.posts[250].by = { 1 }",
                 "table.insert(d.posts, 5, {})", "table.remove(d.posts, 1)",
                 "local b = d.book b.new = 1 d.book = b"]:
        before = journalled()
        assert run(wizard, code) == "Done."
        assert 0 < journalled() - before < 400, code


def test_what_is_guarded_is_so_at_every_depth(wizard):
    daemon = 'local r = find_object("daemons/raffle") '
    for code in ["r.raffles.fete.cost = 0", "r.raffles.fete = nil",
                 "r.raffles.fete.possible_prizes[1].weight = 9",
                 "table.remove(r.raffles.fete.possible_prizes)",
                 "table.insert(r.raffles.fete.actual_prizes, 'x')",
                 "table.sort(r.raffles.fete.actual_prizes)"]:
        reply = run(wizard, daemon + code)
        assert "eval.lua:1: " in reply and "'raffles'" in reply, code
    assert "secret" in run(wizard, daemon + "return r.seeds.fete")
    assert run(wizard, daemon + "d.x = r.raffles d.x.fete.cost = 0 return r.raffles.fete.cost") == (
        "= 1")


def test_a_mistake_says_why(wizard):
    for code, words in {
        "table.insert(d.posts, 4, {})": "position out of bounds",
        "table.remove(d.posts, 4)": "position out of bounds",
        "table.insert(d.posts)": "wrong number of arguments",
        "d.posts.x.y = 1": "attempt to index a nil value (field 'x')",
        "return d.posts .. ''": "attempt to concatenate a table value",
        "call_other(d, 'spoil', d.posts)": "read-only",
        "table.sort(d.posts, function() d.posts[1] = {} end)": "changed while it was being sorted",
    }.items():
        assert words in run(wizard, code), code
