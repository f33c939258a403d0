thing {
  short = "a cure",
  names = { "healing" },
  long = "It restores all your hit points and guild points. It is taken on the premises.",
  worth = 10,
  on_claim = function(self, player)
    if player.hp >= player.max_hp and player.gp >= player.max_gp then
      refuse([[
        Mother Yarrow looks at your tongue. "There is nothing wrong with you," she says.
      ]])
    end
    heal(player, player.max_hp, player.max_gp)
    tell(player, "Something hot goes on, and something bitter goes down. You are entirely well.")
    destruct(self)
  end,
}
