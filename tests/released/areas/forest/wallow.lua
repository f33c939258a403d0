room {
  inherit = "forest/deep",
  short = "The wallow",
  long = [[
    The brambles open on a hollow full of black mud, churned as smooth as batter. Every trunk round
    it has been rubbed bare, and then signed with a tusk. Flies hang over the place in a column, and
    the lid of a beehive is slowly going down in the middle.
  ]],
  exits = { west = "forest/brambles" },
  contents = { "forest/boar" },
  reset_every = 60,
  details = {
    ["mud, hollow, wallow"] = "It tries on your boot, and would like to keep it.",
    ["trunk, trunks, tusk"] = "The marks are higher up than you were hoping.",
    ["flies, column"] = "They have never been so happy.",
    ["lid, beehive"] = "It says DOROTHY.",
    brambles = "The way out is west. It is as well to know.",
  },
}
