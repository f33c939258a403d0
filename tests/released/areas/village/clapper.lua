thing {
  short = "a silver clapper",
  long = "The tongue of the chapel bell, much pecked. The sexton will want it.",
  weight = 0,
  quest_item = true,
  on_drop = function(self, player)
    tell(player, "A magpie has it before it lands, and makes off towards the great oak.")
    destruct(self)
  end,
}
