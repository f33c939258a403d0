thing {
  short = "a barometer on a strap",
  names = { "shield", "armour" },
  long = "Worn on the arm, it drops sharply just before you are hit.",
  rarity = "rare",
  weight = 5,
  armour = 4,
  slot = "shield",
}
