monster {
  short = "a black swan",
  here = "A black swan, of which there are none, is coming at you with its wings up.",
  long = "Nobody saw it coming. Afterwards, everybody will explain that it was obvious.",
  max_hp = 170,
  damage = 26,
  armour = 4,
  exp = 130,
  attack = "buffet",
  loot = "pickings",
  aggressive = true,
}
