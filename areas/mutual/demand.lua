monster {
  short = "a final demand",
  names = { "letter" },
  here = "A final demand rears out of the drift, red all over.",
  long = "It began as a polite enquiry. That was a long time ago, and it has very sharp edges.",
  max_hp = 190,
  damage = 31,
  armour = 2,
  exp = 155,
  attack = "slice",
  loot = "pickings",
  aggressive = true,
}
