thing {
  short = "a slab of seed cake",
  names = { "food" },
  long = "It was made to last, and has. You could 'eat' it.",
  weight = 1,
  edible = true,
  heals_hp = 40,
}
