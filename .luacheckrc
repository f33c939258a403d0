-- Areas run in a sandbox: part of Lua's library, and the builder's vocabulary.
std = "lua54"
not_globals = {
  "collectgarbage", "coroutine", "debug", "dofile", "io", "load", "loadfile", "os", "package",
  "require", "xpcall",
}
read_globals = {
  "help", "loot_table", "monster", "prize", "quest", "raffle", "room", "thing",
  "act", "all_inventory", "call_other", "call_out", "choose", "clone_object", "commas", "destruct",
  "environment", "find_object", "find_player", "give_currency", "is_player", "log", "move_object",
  "present", "random", "refuse", "remove_call_out", "roll", "set_heart_beat", "setting",
  "take_currency", "tell", "tell_room", "time",
  "blueprint_of", "carrying", "heal", "is_lit", "links", "quest_solve", "quest_step",
  "tell_outdoors",
  "gachapon", "gachapon_globals", "item_discard", "item_keep", "item_set", "mastery_book_20",
  "mastery_book_30", "merge", "seeded", "seeded_roll", "today",
  "regexp", "split", "trim",
}

-- A hook takes the arguments that it is given, whether or not it needs them all.
unused_args = false
max_line_length = 100
exclude_files = { "areas/.annotations/", "build/", "build-*/", "save/" }
