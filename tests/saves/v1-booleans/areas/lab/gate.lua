thing {
  short = "a gate",
  vars = {
    open = false, turns = 0, bars = { false, true }, bolts = { top = true }, chosen = false,
  },
  actions = {
    force = function(self, player, name)
      self.names = { name }
      self.open, self.turns, self.chosen = true, 1, 2
      self.bars, self.bolts = { true, false, 0 }, { top = false, low = 1 }
    end,
  },
}
