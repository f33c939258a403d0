thing {
  short = "a riveted overcoat",
  names = { "coat", "armour" },
  long = "It stands up by itself, and is often left to keep a place in a queue.",
  weight = 14,
  worth = 220,
  armour = 7,
}
