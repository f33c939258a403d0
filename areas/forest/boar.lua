monster {
  short = "Old Bailiff",
  names = { "boar", "pig" },
  here = "Old Bailiff, the boar, lies in the mud with honey on his chin.",
  long = "A boar the size of a sofa, with small red eyes that are making an inventory.",
  max_hp = 65,
  damage = 10,
  armour = 2,
  exp = 45,
  attack = "gore",
  loot = "pickings",
  on_death = function(self, player)
    if not player then return end
    if player and quest_step(player, "bees") == 3 then
      tell(player, "Old Bailiff has made his last call. Hob will want to hear of it.")
      quest_solve(player, "bees", 3)
    end
  end,
}
