-- A poison, and a cure that leaves its bottle behind.
effect "venom" {
  short = "poisoned",
  lasts = 60,
  every = 4,
  modifies = { armour = -2 },
  on_tick = function(bearer) hurt(bearer, 3) end,
}

thing {
  short = "a vial of antidote",
  heals_hp = 1,
  on_drink = function(_, player)
    remove_effect(player, "venom")
    clone_object("examples/vial", player)
  end,
}
