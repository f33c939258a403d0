monster {
  short = "a remainder",
  here = "A remainder is hanging about by the wall, left over from something.",
  long = "A lopsided, resentful lump, about the size of a calf. Everything else went exactly.",
  max_hp = 120,
  damage = 20,
  armour = 4,
  exp = 85,
  attack = "butt",
  loot = "pickings",
}
