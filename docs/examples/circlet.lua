-- Gives strength, and will not come off a wounded head.
thing {
  short = "an iron circlet",
  slot = "head",
  damage = 5,
  on_wear = function(_, player) tell(player, "Your sleeves grow tight.") end,
  can_remove = function(_, player)
    if player.hp < player.max_hp then return "It has tasted blood, and holds on." end
  end,
}
