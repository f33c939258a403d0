local function gain(player, level)
  local most = figure_of(player, "max_hp")
  return math.min(most // 4 * (100 + 2 * (level - 1)) // 100, most - player.hp)
end

ability "heal" {
  cost = 15,
  syntax = "| me",
  help = [[
    For 15 GP, regain a quarter of your hit points. In a fight, one ability a round. Each level in
    it adds 2%.]],
  can_use = function(player, _, level)
    if gain(player, level) <= 0 then return "You are not hurt." end
  end,
  run = function(player, _, level)
    local hp = gain(player, level)
    heal(player, hp)
    act(player, "$N $vbind up a wound, for $S HP.", tostring(hp))
  end,
}
