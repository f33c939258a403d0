thing {
  short = "a cast-iron bowler",
  names = { "hat", "helmet", "armour" },
  long = "It is raised to ladies with both hands.",
  weight = 5,
  worth = 110,
  armour = 3,
  slot = "head",
}
