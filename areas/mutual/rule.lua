thing {
  short = "the Actuary's slide rule",
  names = { "weapon" },
  long = "Four feet of boxwood and ivory. It multiplies, and it is very good at long division.",
  rarity = "epic",
  weight = 5,
  damage = 12,
  keen = 12,
}
