room {
  inherit = "pub/bar",
  short = "The Safe Bet",
  long = [[
    The tables have no corners and the fire is a painting of one. Four men are playing dominoes with
    the faces up. There is a dartboard, to which one carries the dart, and a slate behind the bar
    with the 'menu' on it, each item followed by what it may do to you.
  ]],
  exits = { east = { to = "surety/parade", door = "swing door" } },
  contents = { "surety/board" },
  details = {
    ["table, tables, corners"] = "The corners are kept in the cellar, for the inventory.",
    ["fire, painting"] = "It has a guard in front of it.",
    ["men, dominoes"] = "The one by the window is going to win on Thursday.",
    ["dartboard, dart"] = "There is one hole, in the middle.",
    ["slate, bar, menu"] = "The small print goes on round the back. Type 'menu'.",
  },
  menu = {
    {
      name = "a bowl of lukewarm soup",
      price = 14,
      heals_hp = 45,
      message = "It has been blown on by a qualified person.",
    },
    {
      name = "a half of mild",
      price = 12,
      heals_gp = 25,
      message = "It is so mild that it apologises.",
    },
    {
      name = "a glass of Dutch courage",
      price = 25,
      effect = "courage",
      message = "It comes from under the counter, and you sign for it. You feel equal to anything.",
    },
  },
}
