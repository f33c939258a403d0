-- Where the examples are kept.
room {
  short = "The yard",
  wild = true,
  exits = {
    north = { to = "examples/portal", door = "gate", closed = true, locked = true },
    down = "examples/lava",
  },
}
