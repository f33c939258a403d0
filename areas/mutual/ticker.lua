monster {
  short = "a clockwork clerk",
  names = { "automaton" },
  long = "Brass to the waist and stool below. It has a key in its back, and a pension to think of.",
  max_hp = 180,
  damage = 26,
  armour = 8,
  exp = 135,
  attack = "blot",
  loot = "pickings",
}
