monster {
  short = "the loss adjuster",
  names = { "man" },
  here = "The loss adjuster is waiting on the landing, with his sleeves rolled up.",
  long = "If your loss is not as great as you have said, he adjusts it until it is.",
  max_hp = 270,
  damage = 33,
  armour = 8,
  exp = 240,
  attack = "adjust",
  loot = "adjuster",
  aggressive = true,
  on_round = function(self, foe)
    if foe.hp * 4 < foe.max_hp then speak(self, "Now that is what I call a valid claim.") end
  end,
}
