monster {
  short = "a compound leech",
  here = "A compound leech lies along the bank, a little longer than when you came.",
  long = "It takes only a small percentage, but it takes it of the whole.",
  max_hp = 150,
  damage = 20,
  armour = 2,
  exp = 110,
  attack = "bleed",
  loot = "pickings",
  on_strike = function(self, foe)
    if not has_effect(foe, "ague") then tell(foe, "The bite goes cold, and so do you.") end
    add_effect(foe, "ague")
  end,
}
