room {
  inherit = "margins/base",
  short = "The Sinking Fund",
  long = [[
    A pool as round as a coin, and going down. The Mutual puts a little by in it every year. The
    banks are going down too, and so, if you stand still, are you. Bubbles come up from the middle
    at regular intervals, with interest. It might repay a 'search'.
  ]],
  exits = { west = "margins/duckboards" },
  contents = { "margins/leech", "margins/cashbox" },
  details = {
    ["pool, fund, banks, bank"] = [[
      It has been called the soundest thing in the county, by a diver.
    ]],
    ["bubble, bubbles"] = "Each is a little bigger than the last. It cannot go on.",
  },
  actions = {
    search = {
      help = "Search the place where you are.",
      run = function(self, player)
        local box = present("cashbox", self)
        if not box or not box.hidden then refuse("You find the bottom, briefly.") end
        box.hidden = false
        act(player, "$N $vfeel about in the ooze, and $vdrag the corner of a cashbox into view.")
      end,
    },
  },
}
