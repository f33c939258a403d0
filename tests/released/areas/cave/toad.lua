monster {
  short = "a blind toad",
  here = "A blind toad, as big as a hassock, takes up most of the way.",
  long = "White and damp. It eats whatever comes down the slope, and has never had to get up.",
  max_hp = 48,
  damage = 10,
  exp = 35,
  attack = "butt",
  loot = "pickings",
}
