thing {
  short = "a poacher's hat",
  names = { "armour" },
  long = "Tall in the crown, by about one partridge.",
  rarity = "uncommon",
  weight = 1,
  worth = 6,
  armour = 1,
  slot = "head",
}
