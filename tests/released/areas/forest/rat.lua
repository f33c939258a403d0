monster {
  short = "a rat",
  here = "A rat is going through the remains of a picnic.",
  long = "Stout, brown and used to beginners. 'kill rat' is the usual thing.",
  max_hp = 12,
  damage = 3,
  exp = 5,
  attack = "bite",
  loot = "scraps",
}
