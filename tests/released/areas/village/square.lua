room {
  inherit = "village/outside",
  short = "{villagename} Square",
  long = [[
    The cobbles of {villagename} have been worn smooth by people going to see whether they have won
    anything. Bunting sags from chimney to chimney, put up for some festival and never found a
    reason to come down. A fountain mutters in the middle of it all. To the east stands the raffle
    shop, with its green door propped open, and to the west the general store. A street runs north,
    and the forest gate is south.
  ]],
  exits = {
    north = "village/street",
    east = "village/raffle_shop",
    south = "village/gate",
    west = "village/store",
  },
  details = {
    ["cobbles, ground"] = [[
      Between the stones lies a fine drift of torn ticket stubs, like blossom after a gale.
    ]],
    ["bunting, flags"] = [[
      Every flag is a losing ticket, cut to a point. There is a very great deal of bunting.
    ]],
    ["fountain, statue, fortune"] = [[
      A stone Fortune tips water from a horn. She is blindfold, as is proper, and the village
      children check the knot every spring.
    ]],
    ["shop, door"] = "Over the door, in gilt: EVERY TICKET COUNTED. EVERY DRAW PROVED.",
    ["chimney, chimneys"] = "They lean together over the square, as if comparing numbers.",
    store = "PURVIS, says the sign, and then, for want of room, ETC.",
    street = "Hazard Street. Nothing has ever happened in it.",
    ["gate, forest"] = "Five bars, and beyond them a great many trees.",
  },
}
