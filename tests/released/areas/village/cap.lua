thing {
  short = "a leather cap",
  names = { "hat", "armour" },
  long = "Boiled hard, with flaps. Nobody has ever looked well in one, or regretted it.",
  weight = 2,
  worth = 10,
  armour = 1,
  slot = "head",
}
