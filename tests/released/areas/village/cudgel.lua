thing {
  short = "a cudgel",
  names = { "club", "weapon" },
  long = "Two feet of blackthorn. The thick end goes towards the enemy.",
  weight = 4,
  worth = 10,
  damage = 3,
}
