thing {
  short = "a velvet cloak",
  names = { "armour" },
  long = "Black, and lined with fine steel links, so that one may be attacked in comfort.",
  rarity = "uncommon",
  weight = 4,
  armour = 3,
  slot = "cloak",
}
