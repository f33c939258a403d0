ability "guard" {
  cost = 10,
  help = [[
    For 10 GP, take half damage from the next four attacks. One ability a round. Every fifth level
    in it adds an attack.]],
  can_use = function(player)
    if not foe_of(player) then return "Nothing is fighting you." end
  end,
  run = function(player, _, level)
    set_guard(player, 4 + level // 5)
    act(player, "$N $vstand on guard.")
  end,
}
