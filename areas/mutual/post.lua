room {
  inherit = "mutual/base",
  short = "The dead letter office",
  long = [[
    Every claim that was ever sent to the Mutual has come down a chute into this room, and none has
    gone out. They lie in drifts to the top of the window. The older ones have begun to move about.
    A mail sack sags on a hook, and a gap has been dug through the paper to the west.
  ]],
  exits = { south = { to = "mutual/counting", door = "side door" }, west = "mutual/stairs" },
  contents = { "mutual/demand", "mutual/sack" },
  details = {
    ["claim, claims, letters, drifts, paper"] = [[
      Dear Sirs, says the nearest, The water has now reached
    ]],
    ["chute, window, hook, gap"] = "Another comes down as you look. It is still warm.",
  },
}
