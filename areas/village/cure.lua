thing {
  short = "a cure",
  names = { "healing" },
  long = "It restores all your hit points and guild points. It is taken on the premises.",
  worth = 10,
  on_claim = function(self, player)
    local hp, gp = figure_of(player, "max_hp"), figure_of(player, "max_gp")
    if player.hp >= hp and player.gp >= gp then
      refuse([[
        Mother Yarrow looks at your tongue. "There is nothing wrong with you," she says.
      ]])
    end
    heal(player, hp, gp)
    tell(player, "Something hot goes on, and something bitter goes down. You are entirely well.")
    destruct(self)
  end,
}
