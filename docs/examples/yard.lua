-- Where the examples' exits lead.
room {
  short = "The yard",
  unlinked = true,
  exits = { north = "examples/portal", down = "examples/lava" },
}
