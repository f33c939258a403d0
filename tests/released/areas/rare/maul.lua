thing {
  short = "a troll's maul",
  names = { "hammer", "weapon" },
  long = "A milestone on a gatepost. It still says 4 MILES, which is about right.",
  rarity = "rare",
  weight = 18,
  damage = 11,
}
