monster {
  short = "the drowned purser",
  names = { "man", "sailor" },
  here = "The drowned purser, who is perfectly dry, swings his legs out of the hammock.",
  long = "He is listed as lost with all hands, and has been using them to keep off visitors.",
  max_hp = 190,
  damage = 26,
  armour = 6,
  exp = 150,
  attack = "belay",
  loot = "purser",
  aggressive = true,
  carries = { "margins/key" },
}
