room {
  inherit = "surety/outside",
  short = "Surety Quay",
  long = [[
    This is Surety, where nothing is left to chance. The bollards are padded, there are three
    lifebelts to every yard of river, and a notice advises you that the water is wet. A handrail
    begins at the top of the steps and leads north into the town. Over the roofs stands the dome of
    the Provident Mutual, under a thicket of lightning rods.
  ]],
  exits = { north = "surety/parade" },
  contents = { "surety/tontine" },
  details = {
    ferry = "She calls here for the village. When she is in, go 'aboard'.",
    ["bollard, bollards"] = "Buttoned leather. They are the most comfortable thing in the town.",
    ["lifebelt, lifebelts"] = "Each is chained to the wall, in case of theft.",
    ["notice, water, river"] = "THE COMPANY ACCEPTS NO RESPONSIBILITY FOR THE OTHER BANK.",
    steps = "There are four, and each has its number painted on it, and the number still to come.",
    ["dome, mutual, roofs, rod, rods"] = [[
      It has never been struck. The weather has read the terms.
    ]],
    bench = [[
      IN MEMORY OF ALBERT TONTINE, says the plate, WHO LOVED THIS SPOT. He is sitting on it.
    ]],
  },
}
