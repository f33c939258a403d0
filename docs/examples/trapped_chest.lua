-- Locked, trapped, and filled and set again by each reset.
thing {
  short = "a black chest",
  fixed = true,
  capacity = 20,
  closed = true,
  locked = true,
  key = "examples/key",
  contents = { "examples/antidote" },
  vars = { is_set = true },
  on_reset = function(self) self.is_set = true end,
  on_open = function(self, player)
    if self.is_set then
      self.is_set = false
      act(player, "A needle darts out of the lock, and into $P thumb.")
      add_effect(player, "venom")
    end
  end,
}
