monster {
  short = "a coil of red tape",
  here = "A coil of red tape lies across the stairs, with its head raised.",
  long = "It kills by degrees, in triplicate. Nobody has ever found the other end.",
  max_hp = 220,
  damage = 27,
  armour = 6,
  exp = 175,
  attack = "throttle",
  loot = "pickings",
  guards = { up = "The red tape winds across the stair. There is no way but through it." },
  on_strike = function(self, foe)
    if not has_effect(foe, "red-tape") then
      tell(foe, "A loop of it goes round your arm, and requires a signature.")
      add_effect(foe, "red-tape")
    end
  end,
}
