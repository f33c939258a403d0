room {
  inherit = "lair/base",
  short = "The hall of the Grudge",
  long = [[
    A cavern as big as a tithe barn, lit red by cracks in the floor. A trench has been paced into
    the rock all the way round it. On the far wall, in a gold frame ten feet high, hangs one small
    pink raffle ticket, and under that a low arch leads south.
  ]],
  exits = { north = "lair/passage", south = "lair/hoard" },
  contents = { "lair/grudge" },
  reset_every = 90,
  details = {
    ["cavern, cracks, floor"] = "The heat is not volcanic. It has just built up.",
    trench = "It always goes round the same way.",
    ["wall, frame, ticket"] = "Number 413. It has been wept on, and is scorched in those places.",
    arch = "Things glitter beyond it, in a second-rate way.",
  },
}
