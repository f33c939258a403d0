monster {
  short = "a yes-imp",
  names = { "imp" },
  here = "A yes-imp is oiling the drum.",
  long = "Small and grey. It is kept to say that it was a scandal, and has come to enjoy the work.",
  max_hp = 55,
  damage = 13,
  armour = 2,
  exp = 55,
  attack = "pinch",
  loot = "pickings",
}
