monster {
  short = "a badger",
  here = "A badger is coming the other way, and does not reverse.",
  long = "Low, wide and in the right.",
  max_hp = 38,
  damage = 7,
  armour = 2,
  exp = 24,
  attack = "maul",
  loot = "pickings",
}
