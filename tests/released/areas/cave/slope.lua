room {
  inherit = "cave/base",
  short = "The long slope",
  long = [[
    You go down crabwise over loose stones, some of which come along. A smooth groove as wide as a
    cart runs down the middle, worn by something that drags its stomach. Pale toadstools grow along
    the edge of it, and at the bottom the passage levels out southward.
  ]],
  exits = { south = "cave/gallery", up = "cave/mouth" },
  contents = { "cave/toad" },
  reset_every = 180,
  details = {
    ["stone, stones"] = "You hear one arrive, a good while later.",
    groove = "There is a green scale stuck in it, the size of a saucer.",
    ["toadstool, toadstools"] = "None of them would bear the weight of the local toad.",
    passage = "Another chalk arrow. CHECKED.",
  },
}
