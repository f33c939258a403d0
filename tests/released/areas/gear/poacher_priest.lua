thing {
  short = "a poacher's priest",
  names = { "weapon" },
  long = "A foot of boxwood with lead in its head, so called because it attends salmon at the end.",
  rarity = "rare",
  weight = 3,
  worth = 10,
  damage = 5,
}
