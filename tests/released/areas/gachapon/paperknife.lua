thing {
  id = 115,
  short = "the Examiner's paperknife",
  names = { "knife", "weapon" },
  long = "It goes straight to the weak point, and asks it to expand on that.",
  rarity = "epic",
  weight = 2,
  worth = 10,
  damage = 6,
  keen = 10,
}
