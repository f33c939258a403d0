monster {
  short = "a great bat",
  here = "A great bat hangs in the middle, wrapped up to the ears.",
  long = "It has the face of a bishop who has been woken.",
  max_hp = 40,
  damage = 12,
  exp = 38,
  attack = "bite",
  loot = "pickings",
}
