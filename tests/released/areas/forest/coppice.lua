room {
  inherit = "forest/near",
  short = "The hazel coppice",
  long = [[
    The hazels here are cut to the ground every seven years, and come back each time with more to
    say. Bundles of rods lean about, waiting to be hurdles. Last year's nutshells crack underfoot,
    and from the south comes a noise like a box of matches being shaken, which is magpies.
  ]],
  exits = { south = "forest/oak", west = "forest/edge" },
  contents = { "forest/weasel", "harvest/hazel" },
  reset_every = 120,
  details = {
    ["hazel, hazels"] = "Straight, grey and in a hurry.",
    ["bundles, rods, hurdles"] = "They are labelled FENCE, PARISH. The labels are very old.",
    ["nutshells, shells, nuts"] = "Every one a blank. The squirrels keep buying.",
    ["magpie, magpies"] = "It sounds like a share-out.",
  },
}
