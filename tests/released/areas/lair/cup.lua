thing {
  short = "the Jubilee Cup",
  long = "Silver, two-handled, and about right for an egg. Miss Tally has left a space for it.",
  weight = 0,
  quest_item = true,
  on_drop = function(self, player)
    tell(player, "A small grey hand comes out of a crack, and takes it back to the hoard.")
    destruct(self)
  end,
}
