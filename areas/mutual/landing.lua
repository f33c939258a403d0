room {
  inherit = "mutual/base",
  short = "The top landing",
  long = [[
    The carpet is up to your shins. Portraits of past Actuaries line the curve of the dome, each
    with his dates beneath, painted from life and all correct. Snoring comes from the boardroom, to
    the east. To the north is a door covered in green baize, and from behind it, a slow click of
    beads.
  ]],
  exits = {
    north = { to = "mutual/office", door = "baize door", closed = true },
    east = "mutual/boardroom",
    down = "mutual/stairs",
  },
  contents = { "mutual/adjuster" },
  details = {
    carpet = "A messenger was lost in it once, and turned up at the spring cleaning.",
    ["portrait, portraits, dates, dome"] = "The last has no second date. It says SEE TABLES.",
  },
}
