room {
  inherit = "forest/deep",
  short = "The ravine",
  long = [[
    The path sinks between walls of wet limestone until the sky is only a ribbon. At the south end
    the rock opens in a low black arch, and breathes on you. Burnt-out torches lie about the
    entrance in a heap, and it would be wise to 'light' a fresh one before going in.
  ]],
  exits = { north = "forest/crossways", south = "cave/mouth" },
  details = {
    ["wall, walls, limestone, rock"] = "Long scratches run along both sides, at the same height.",
    ["sky, ribbon"] = "You take a good look, to be going on with.",
    ["arch, entrance, cave"] = "Its breath is cold, and smells of old pennies.",
    ["torches, heap"] = "All from Purvis's. He sells them west of the square.",
    path = "It goes in. It does not look as if it wanted to.",
  },
}
