room {
  inherit = "margins/base",
  short = "The sluice",
  long = [[
    The town ends at a wall with an iron sluice in it. Whatever will not go into the Mutual's tables
    is washed out through here on Friday afternoons: odd halfpence, freak results, things that
    happened only once. They have been breeding. A line of duckboards wanders north into the mist.
  ]],
  exits = { north = "margins/duckboards", south = "surety/alley" },
  contents = { "margins/remainder" },
  details = {
    ["wall, sluice"] = "A few decimals have caught in the grating, and are recurring.",
    ["duckboards, line"] = "It is the line of best fit. It does not fit very well.",
    ["halfpence, results"] = "They have sunk.",
  },
}
