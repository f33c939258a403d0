room {
  inherit = "margins/base",
  short = "The Total Loss",
  long = [[
    A three-masted ship sits upright in the mud, with her sails furled and her brass bright. There
    is nothing wrong with her. She was written off by a slip of the pen, and it was thought simpler
    to put her here than to alter the books. A hatch in the deck leads down to the hold.
  ]],
  exits = {
    south = "margins/duckboards",
    down = { to = "margins/hold", door = "deck hatch", closed = true },
  },
  details = {
    ["ship, masts, sails, brass, deck"] = [[
      Somebody still polishes her. It is done from underneath.
    ]],
  },
}
