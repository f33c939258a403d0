monster {
  short = "a cave spider",
  here = "A cave spider is letting itself down behind you. Do not linger.",
  long = "It is the colour of a candle, and there seems to be no end to its knees.",
  max_hp = 50,
  damage = 11,
  armour = 2,
  exp = 45,
  attack = "bite",
  loot = "pickings",
  aggressive = true,
}
