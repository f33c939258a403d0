thing {
  short = "an iced cookie",
  won = [[
    Inside is an iced cookie. "From the ovens of an empress!" says Elias, but you have already eaten
    it.
  ]],
  bonus = "dip-cookie",
  on_claim = function(self, player)
    local ceiling = figure_of(player, "max_hp") * 11 // 10
    if player.hp < ceiling then
      local twentieth_rounded_up = (player.hp + 19) // 20
      player.hp = math.min(player.hp + twentieth_rounded_up, ceiling)
      tell(player, "You feel better than well.")
    end
    destruct(self)
  end,
}
