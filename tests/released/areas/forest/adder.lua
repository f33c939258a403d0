monster {
  short = "an adder",
  names = { "snake" },
  here = "An adder has the warmest of the stepping stones.",
  long = "It has a zigzag down its back, like something torn off a roll.",
  max_hp = 24,
  damage = 6,
  exp = 14,
  attack = "bite",
  loot = "scraps",
}
