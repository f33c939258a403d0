"""`require`, and the lib."""

import json

import pytest
from harness import ROOT, tombola
from small_world import build, start_small

WORDS = 'return { greet = function(name) return "Hello, " .. name .. "." end, list = { 1 } }'


def square(top="", body="", keys=""):
    return f"""{top}
        room {{ short = "Square", {keys}
          actions = {{ poke = function(self, player, text) {body} end }} }}"""


def problems(game, files):
    build(game, {"village/square": square(), **files})
    return tombola("check", "--areas", game.areas).stderr


def test_a_module_is_one_frozen_value_at_load_and_in_hooks(new_game):
    wizard = start_small(new_game, {
        "z/words": WORDS, "a/again": 'return require "z/words"', "a/none": "", "a/no": "return 7",
        "village/square": square('local words = require "z/words"', """
            assert(words == require "a/again" and words == require("z/" .. "words"))
            assert(require "a/none" == true and require "a/no" == 7)
            tell(player, words.greet(text))""")}).admin()
    wizard.expect("poke Ann", "Hello, Ann.")
    for line in ('require("z/words").x = 1', 'require("z/words").list[1] = 2'):
        wizard.expect(f"eval {line}", "read-only")
    wizard.expect('eval require "z/wrods"', "did you mean 'z/words'")
    wizard.expect('eval require "dip/stand"', "top of a file")


def test_a_module_may_return_false(new_game):
    assert problems(new_game, {"a": 'assert(require "b" == false)', "b": "return false"}) == ""


@pytest.mark.parametrize("top, counter", [("", 'require "m"'), ('local m = require "m"', "m")])
def test_a_modules_locals_are_put_back(new_game, top, counter):
    wizard = start_small(new_game, {
        "m": "local n = 0\nreturn { next = function() n = n + 1 return n end }",
        "a": 'require("m").next()',
        "village/square": square(top, f'tell(player, "n=" .. ({counter}).next())')}).admin()
    for _ in range(2):
        wizard.expect("poke", "n=1")
    wizard.expect("errors", "file-level local 'n'", "m.lua:2")


@pytest.mark.parametrize("files, wanted", [
    ({"a": '\nrequire "b"', "b": '\n\nrequire "a"'},
     ["b.lua:3: requiring 'a' goes round in a ring: a, b, a",
      "a.lua:2: it requires 'b', which did not load"]),
    ({"a": 'require "a"'}, ["a.lua:1: requiring 'a' goes round in a ring: a, a"]),
    ({"a": '\nrequire "wrods"', "words": ""},
     ["a.lua:2: there is no file 'wrods' to require; did you mean 'words'?"]),
    ({"a": 'return function()\nreturn require("gone/away") end -- require "not/this"'},
     ["a.lua:2: there is no file 'gone/away' to require"]),
    ({"a": 'require "b"', "b": '\nerror("oh")'},
     ["b.lua:2: oh", "a.lua:1: it requires 'b', which did not load"]),
    ({"a": '\n\nrequire("b").make("x")',
      "b": "return { make = function(x) thing { [x] = 1 } end }"},
     ["a.lua:3: unknown key 'x'"]),
    ({"a": 'local function require(x) return x end\nreturn require("gold")'}, []),
    ({"a": 'return function() return require "b" end', "b": 'require "a"'}, []),
])
def test_mistakes_have_file_and_line(new_game, files, wanted):
    assert problems(new_game, files).splitlines() == wanted


@pytest.mark.parametrize("path", ["../outside", "/outside", "a/../../outside", "b.lua", ""])
def test_no_path_leads_out_of_the_areas(new_game, path):
    (new_game.folder / "outside.lua").write_text("return 1")
    assert "a.lua:1: require takes a path inside the areas" in problems(
        new_game, {"a": f'require "{path}"', "b": ""})


def test_a_long_chain_loads(new_game):
    files = {f"m{n:04}": f'return require "m{n + 1:04}" + 1' for n in range(1000)}
    assert problems(new_game, {**files, "m1000": "return 0",
                               "a": 'assert(require "m0000" == 1000)'}) == ""


def test_an_update_of_a_module_reaches_its_users(new_game):
    wizard = start_small(new_game, {
        "stock": 'return { "cup" }', "shelf": 'return require "stock"', "words": WORDS,
        "cup": 'thing { short = "a cup" }', "jug": 'thing { short = "a jug" }',
        "village/square": square("", 'tell(player, require("words").greet(text))',
                                 'contents = require "shelf",')}).admin()
    new_game.write_area("stock", 'return { "jug" }')
    wizard.expect("update stock", "Updated stock.lua.")
    wizard.expect("look", "a jug", absent=["a cup"])
    new_game.write_area("words", WORDS.replace("Hello", "Hail"))
    wizard.do("update words")
    for text, cause in (("return {", "stock.lua:1"), ("return 5", "'contents' must be")):
        new_game.write_area("stock", text)
        wizard.expect("update stock", cause, "Not updated: stock.lua.")
    (new_game.areas / "words.lua").unlink()
    wizard.expect("update words", "no file 'words'", "Not updated")
    wizard.expect("poke Ann", "Hail, Ann.")


def test_odds_finds_a_files_modules(new_game):
    build(new_game, {"shared/sweets": 'return { "a", "b" }',
                     "fair/tub": 'loot_table("tub", require "shared/sweets")'})
    odds = json.loads(tombola("odds", new_game.areas / "fair/tub.lua", "--json").stdout)
    assert [each["shown"] for each in odds["tub"]["entries"]] == ["1/2", "1/2"]


STAND = 'room { inherit = "dip/stand", short = "A stand" }'


def test_the_lib_is_not_counted_and_its_faults_are_named(new_game):
    wizard = start_small(new_game, {"village/square": square(), "stand": STAND}).admin()
    assert "2 files, no problems" in tombola("check", "--areas", new_game.areas).stdout
    wizard.expect("ls", "stand.lua", absent=["dip"])
    wizard.do("dip")
    wizard.do("small")
    wizard.expect("errors", "(lib)/dip/stand.lua:")


def test_a_file_of_the_areas_replaces_the_libs(new_game):
    wizard = start_small(new_game, {"village/square": square(), "stand": STAND}).admin()
    wizard.expect("dip", "3 tries left today")
    text = tombola("lib", "dip/stand").stdout
    new_game.write_area("dip/stand", text.replace("left today", "to go"))
    wizard.expect("update dip", "Updated dip/stand.lua")
    wizard.expect("look", "3 tries to go")
    (new_game.areas / "dip/stand.lua").unlink()
    wizard.expect("update dip", "Removed dip/stand.lua")
    wizard.expect("look", "3 tries left today")


def test_tombola_lib_lists_and_prints_the_files():
    lib = ROOT / "mudlib/lib"
    names = tombola("lib").stdout.split()
    assert {lib / f"{name}.lua" for name in names} == {p for p in lib.rglob("*") if p.is_file()}
    assert tombola("lib", "(lib)/dip/keeper.lua").stdout == (lib / "dip/keeper.lua").read_text()
    missing = tombola("lib", "dip/none")
    assert missing.returncode == 1 and "no 'dip/none'" in missing.stderr


@pytest.mark.parametrize("own", ["local require=function() end", "local function require () end"])
def test_a_files_own_require_names_no_file(new_game, own):
    assert problems(new_game, {"own/old": own + ' require("no/such")'}) == ""
