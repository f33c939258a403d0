thing {
  short = "a pair of galoshes",
  names = { "boots", "armour" },
  long = "Guaranteed against water, provided that they are kept dry.",
  weight = 3,
  worth = 90,
  armour = 3,
  slot = "feet",
}
