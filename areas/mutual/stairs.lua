room {
  inherit = "mutual/base",
  short = "The back stairs",
  long = [[
    The only staircase in Surety that goes anywhere. It climbs round the inside of the dome, and the
    carpet gets thicker as it rises, by grades. A drift of envelopes has spilled in from the east,
    and the corridor is south.
  ]],
  exits = { east = "mutual/post", south = "mutual/corridor", up = "mutual/landing" },
  contents = { "mutual/tape" },
  details = {
    ["staircase, stairs, dome, carpet"] = "You can tell a man's salary by how far in his feet go.",
    ["drift, envelopes"] = "They are trying to get upstairs, to see somebody in authority.",
  },
}
