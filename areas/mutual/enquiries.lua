room {
  short = "Enquiries",
  long = [[
    A marble hall with nineteen windows, of which eighteen say POSITION CLOSED. Ropes lead you to
    the other by way of most of the floor. The counting house is to the east and a long corridor
    runs north, past a sign that says STAFF ONLY: VISITORS WILL BE ADJUSTED. The ground is safe as
    far as the sign.
  ]],
  exits = { north = "mutual/corridor", east = "mutual/counting", south = "surety/steps" },
  contents = { "mutual/clerk" },
  details = {
    ["window, windows, hall, marble"] = "Behind each closed one, somebody is keeping very still.",
    ["rope, ropes, floor"] = "Halfway along there is a place to leave a forwarding address.",
    sign = "There is a dent in it, about head high.",
  },
}
