monster {
  short = "a footpad",
  names = { "thief" },
  long = "He has a sock full of sand, and a limp on the side that it came from.",
  max_hp = 40,
  damage = 9,
  armour = 1,
  exp = 32,
  attack = "cosh",
  loot = "large-bounty",
}
