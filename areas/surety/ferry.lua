room {
  inherit = "travel/ferry",
  short = "The Surety ferry",
  long = [[
    A broad, flat boat with a second boat on top of it, in case. She is hauled across on two chains
    by a ferryman who cannot be got to say that she will arrive, only that she has so far. There is
    a 'timetable', with margins. When she is in, you may go 'ashore'.
  ]],
  outdoors = true,
  stops = { "village/jetty", "surety/quay" },
  stays_for = 15,
  travels_for = 10,
  fare = 2,
  way_out = "ashore",
  actions = {
    -- Declining leaves it to the exit, when there is one.
    ashore = function() decline("Not in midstream. There is a form to fill in for that.") end,
  },
  details = {
    ["boat, chain, chains"] = [[
      Each chain would hold a battleship. Between them they nearly sink her.
    ]],
    ferryman = "He has a cork jacket, a cork hat, and a low opinion of rivers.",
    ["river, water"] = "It is four feet deep, and he has the figures for what that can do.",
  },
}
