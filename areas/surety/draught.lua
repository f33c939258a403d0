thing {
  short = "a comprehensive draught",
  names = { "potion", "bottle" },
  long = "The label lists what it covers, and is wound round the bottle nine times. 'drink' it.",
  weight = 1,
  worth = 44,
  heals_hp = 80,
  heals_gp = 20,
}
