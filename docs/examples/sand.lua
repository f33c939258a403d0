-- Three turns with a spade uncover a chest, until the next reset.
local holes = { "It is smooth.", "There is a dent in it.", "There is a hole in it." }

thing {
  short = "a patch of sand",
  long = function(self) return holes[self.depth + 1] or "It has been dug out." end,
  fixed = true,
  vars = { depth = 0 },
  on_reset = function(self) self.depth = 0 end,
  actions = {
    dig = function(self, player)
      if not carrying(player, "examples/spade") then refuse("You need a spade.") end
      if self.depth == #holes then refuse("The sand runs back as fast as you dig.") end
      self.depth = self.depth + 1
      act(player, "$N $vdig.")
      if self.depth == #holes then
        present("sea chest", environment(self)).hidden = false
        tell_room(environment(self), "The spade strikes a sea chest.")
      end
    end,
  },
}
