-- A room. To add another, write a file like this one, and give this one an exit to it.
room {
  short = "The dock",
  long = [[
    A ring of cold deck, ticking as it turns out of the sun. The departures screen has said SOON for
    so long that the word is burnt in. To the east, somebody has hung bunting round a hatch.
  ]],
  exits = { east = "station/kiosk" },
  details = { screen = "SOON, it says, and under that, more faintly, SOON." },
}
