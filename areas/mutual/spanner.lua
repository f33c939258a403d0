thing {
  short = "an adjusting spanner",
  names = { "weapon" },
  long = "It fits anybody. Whatever it hits is a little looser afterwards.",
  rarity = "rare",
  weight = 9,
  damage = 12,
  keen = 8,
}
