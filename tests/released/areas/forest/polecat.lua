monster {
  short = "a polecat",
  long = "It wears a little mask, and is wanted in connection with thirty hens.",
  max_hp = 24,
  damage = 6,
  exp = 18,
  attack = "bite",
  loot = "small-bounty",
}
