monster {
  short = "a false positive",
  names = { "wisp", "light" },
  long = "A bright, confident light, hovering over the place where there is nothing.",
  max_hp = 125,
  damage = 24,
  armour = 2,
  exp = 105,
  attack = "scorch",
  loot = "marsh-bounty",
}
