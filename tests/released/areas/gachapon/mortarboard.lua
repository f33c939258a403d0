thing {
  id = 114,
  short = "an oak mortarboard",
  names = { "hat", "armour" },
  long = "An inch thick, from a college where the arguments were conducted from upper windows.",
  rarity = "rare",
  weight = 3,
  worth = 10,
  armour = 2,
  slot = "head",
}
