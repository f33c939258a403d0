thing {
  short = "a plain bun",
  names = { "food" },
  long = "The currants have been removed, as a hazard. You could 'eat' it.",
  weight = 1,
  worth = 10,
  edible = true,
  heals_hp = 25,
}
