monster {
  short = "a standard deviant",
  long = "It is odd, but only by the usual amount. About two in three of them are like this.",
  max_hp = 160,
  damage = 23,
  armour = 6,
  exp = 120,
  attack = "skew",
  loot = "marsh-bounty",
}
