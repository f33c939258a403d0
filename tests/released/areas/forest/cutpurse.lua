monster {
  short = "a cutpurse",
  names = { "thief" },
  long = "A damp youth with a pair of his mother's scissors.",
  max_hp = 28,
  damage = 6,
  exp = 20,
  attack = "jab",
  loot = "small-bounty",
}
