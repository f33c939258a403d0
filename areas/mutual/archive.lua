room {
  inherit = "mutual/base",
  short = "The archive",
  long = [[
    Deed boxes go up into the dark like bricks. In the middle of the floor, on a lectern, is the
    Standard Policy itself, which begins in letters a foot high and gets smaller. The bottom of the
    page has been let into the floor. You could 'read policy'.
  ]],
  -- Nobody can be locked in: this side has its own way out.
  exits = {
    east = { to = "mutual/corridor", door = "iron door" },
    down = { to = "mutual/print", hidden = true },
    chute = { to = "mutual/post", description = "It is for waste paper, and about your size." },
  },
  details = {
    ["box, boxes, deed"] = "There is one with your name on it. It is rather thin, and has a date.",
    lectern = "It is an eagle, with its wings over its ears.",
  },
  contents = { "mutual/policy" },
}
