thing {
  short = "a pearl cordial",
  names = { "potion", "vial" },
  long = "A cut-glass vial of something that moves by itself. 'drink' it when it matters.",
  weight = 1,
  heals_hp = 100,
  heals_gp = 40,
}
