room {
  inherit = "trade/shop",
  short = "Belt & Braces",
  long = [[
    Outfitters to the apprehensive. Everything here is padded, riveted, or both, and the tailor's
    dummy has been got into so much of it that it lies on its back in the corner. Mr Belt serves,
    and Mr Braces stands behind him in case he should be taken ill. 'list' shows the stock.
  ]],
  exits = { west = "surety/circus" },
  buys = true,
  stock = {
    "surety/umbrella", "surety/overcoat", "surety/hat", "surety/galoshes", "surety/bun",
    "surety/draught",
  },
  details = {
    ["dummy, corner"] = "It has never been hurt.",
    ["belt, braces, tailor"] = [[
      They have not travelled on the same ferry since the partnership began.
    ]],
  },
  lines = {
    sold = "Mr Belt wraps it, and Mr Braces wraps that.",
    bought = "Mr Belt counts out the money, and Mr Braces counts it again.",
  },
}
