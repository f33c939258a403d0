room {
  short = "{villagename} Square",
  long = [[
    The cobbles of {villagename} have been worn smooth by people going to see whether they have won
    anything. Bunting sags from chimney to chimney, put up for some festival and never found a
    reason to come down. A fountain mutters in the middle of it all, and to the east stands the
    raffle shop, with its green door propped open.
  ]],
  exits = { east = "village/raffle_shop" },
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
  },
}
