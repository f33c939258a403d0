thing {
  short = "a poacher's coat",
  names = { "armour" },
  long = "It is mostly pocket. A blow may be some time finding out which one you are in.",
  rarity = "rare",
  weight = 6,
  worth = 8,
  armour = 3,
}
