-- Areas run in a sandbox: part of Lua's library, and the builder's vocabulary.
std = "lua54"
not_globals = {
  "collectgarbage", "coroutine", "debug", "dofile", "io", "load", "loadfile", "os", "package",
  "require", "xpcall",
}
read_globals = { "room", "loot_table", "gachapon", "gachapon_globals" }

-- A hook takes the arguments that it is given, whether or not it needs them all.
unused_args = false
max_line_length = 100
exclude_files = { "build/", "build-*/", "save/" }
