monster {
  short = "a grey wolf",
  here = "A grey wolf is keeping pace with you. It would be best not to linger.",
  long = "Lean and attentive. It has already decided where it would start.",
  max_hp = 42,
  damage = 9,
  exp = 30,
  attack = "bite",
  loot = "pickings",
  aggressive = true,
}
