room {
  inherit = "surety/outside",
  short = "Annuity Circus",
  long = [[
    A round place with a statue of the Average Man in the middle, holding two and a half children.
    Traffic goes about him in one direction, at a walk, behind a flag. North, a great flight of
    steps goes up to the Provident Mutual. Belt & Braces have their shop on the east side, and on
    the west is the mouth of an alley, which the handrail crosses the road to avoid.
  ]],
  exits = {
    north = "surety/steps",
    east = "surety/outfitter",
    south = "surety/parade",
    west = "surety/alley",
  },
  contents = { "surety/dog" },
  details = {
    ["statue, man, children"] = "He has very slightly fewer than two legs. It is correct.",
    ["traffic, flag"] = "It is one cart.",
    ["steps, mutual"] = "They are meant to give you time to think better of your claim.",
    shop = "The window is full of helmets, for wearing under other helmets.",
    alley = "Somebody has been chalking on the wall there. There is a smell of singeing.",
  },
}
