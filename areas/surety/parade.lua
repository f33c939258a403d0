room {
  inherit = "surety/outside",
  short = "Prudence Parade",
  long = [[
    The street is perfectly flat and has a sign at each end to say so. The houses are all of one
    storey, so that nobody shall fall downstairs, and the trees have been taken in for the autumn.
    The Provident Bank presents its pillars to the east. To the west is the Safe Bet, the only
    public house, and northward the handrail goes on to the Circus.
  ]],
  exits = {
    north = "surety/circus",
    east = "surety/bank",
    south = "surety/quay",
    west = { to = "surety/pub", door = "swing door" },
  },
  contents = { "surety/inspector" },
  details = {
    ["sign, signs, street"] = "BEWARE: NO GRADIENT.",
    ["house, houses"] = [[
      Each has a fire bucket, and a second bucket in case the first should catch.
    ]],
    ["tree, trees"] = "A row of square holes, with a fence round each.",
    ["bank, pillar, pillars"] = "Six hold up the roof, and six are for if those should not.",
  },
}
