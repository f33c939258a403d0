thing {
  short = "a frying pan",
  long = "Hob's, and dented all over from the outside. Under the old lime, 'bang pan'.",
  weight = 0,
  quest_item = true,
  on_drop = function(self, player)
    tell(player, "It rolls away on its edge, in the direction of home. Hob will have it.")
    destruct(self)
  end,
}
