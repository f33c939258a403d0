ability "smite" {
  cost = 10,
  syntax = "[something...]",
  help = [[
    For 10 GP, strike an extra blow that cannot miss and does double damage. One ability a round.
    Each level in it adds 2%.]],
  can_use = function(player)
    if not foe_of(player) then return "You can smite only what you are fighting." end
  end,
  run = function(player, _, level)
    strike(player, 200 + 4 * (level - 1), "$N $vsmite $T for $S!")
  end,
}
