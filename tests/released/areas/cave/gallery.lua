room {
  inherit = "cave/base",
  short = "The painted gallery",
  long = [[
    The walls draw back, and your light falls on paintings in red and black. Small people chase
    large cattle; then they stand round a pot, each with a hand in it; then one of them has the cow.
    There are openings east and west, and a draught from the south. A chalk arrow points west.
  ]],
  exits = {
    north = "cave/slope",
    east = "cave/roost",
    south = "cave/bridge",
    west = "cave/organ",
  },
  contents = { "harvest/seam" },
  details = {
    ["painting, paintings, wall, walls, people"] = [[
      In the last picture the others are looking closely at the pot.
    ]],
    ["cattle, cow"] = "First prize.",
    pot = "It is recognisably the drum in the raffle shop.",
    ["opening, openings, draught"] = "The east squeaks, the west drips, and the south is deep.",
    ["arrow, chalk"] = "LUNCH, it says.",
  },
}
