thing {
  short = "an urchin shield",
  names = { "armour" },
  long = "Half of a very large sea urchin, with a strap. Whatever hits you will wish it had not.",
  rarity = "uncommon",
  weight = 4,
  armour = 3,
  slot = "shield",
  thorns = 2,
}
