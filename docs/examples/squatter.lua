-- Bars an exit until he is beaten, and uses what he then drops.
monster {
  short = "a squatter",
  max_hp = 20,
  damage = 2,
  guards = { down = "The squatter bars the way with an elbow." },
  wears = { "examples/slayer" },
  carries = { "examples/key" },
}
