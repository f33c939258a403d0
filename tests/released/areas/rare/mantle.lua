thing {
  short = "a winter wolf's mantle",
  names = { "cloak", "armour" },
  long = "White fur, so deep that blows lose their way in it. There is always frost on the collar.",
  rarity = "rare",
  weight = 5,
  armour = 5,
  slot = "cloak",
}
