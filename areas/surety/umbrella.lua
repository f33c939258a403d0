thing {
  short = "a loaded umbrella",
  names = { "weapon" },
  long = "Black silk over four pounds of lead. It is for a very rainy day.",
  weight = 7,
  worth = 240,
  damage = 13,
}
