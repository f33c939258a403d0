monster {
  short = "the winter wolf",
  names = { "white" },
  long = "White, silent and as tall as a gate. The grass is stiff with frost where it has stood.",
  max_hp = 70,
  damage = 13,
  armour = 2,
  exp = 70,
  attack = "savage",
  loot = "winter-wolf",
}
