thing {
  short = "a swarm of bees",
  names = { "bee" },
  long = "Twenty thousand bees, hanging from your sleeve like a warm pudding. Hob will want them.",
  weight = 0,
  quest_item = true,
  on_drop = function(self, player)
    tell(player, "The bees take this badly, and go back to the lime.")
    destruct(self)
  end,
}
