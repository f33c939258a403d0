room {
  inherit = "surety/outside",
  short = "The steps of the Mutual",
  long = [[
    Ninety-nine shallow steps, with a landing and a glass of water every ten. At the top, to the
    north, the doorway of the Provident Mutual is tall enough for a ship. Above it is carved a pair
    of hands, either sheltering a small house or about to squash it, and the motto WE KNEW THIS
    WOULD HAPPEN.
  ]],
  exits = { north = "mutual/enquiries", south = "surety/circus" },
  contents = { "surety/commissionaire" },
  details = {
    ["step, steps, landing, water, glass"] = [[
      There was a hundredth, but somebody might have tripped.
    ]],
    ["doorway, ship"] = "One did come, about a claim.",
    ["hands, house, motto"] = "The sculptor was a policyholder, and has kept his options open.",
  },
}
