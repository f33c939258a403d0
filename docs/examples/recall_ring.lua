-- Remembers a room, and goes back to it three times.
thing {
  short = "a ring of recall",
  long = function(self) return "It has " .. self.charges .. " of its three stones left." end,
  vars = { charges = 3, place = "" },
  actions = {
    mark = function(self, player)
      self.place = blueprint_of(environment(player))
      tell(player, "The ring takes note.")
    end,
    rub = function(self, player)
      if self.charges == 0 then refuse("The ring is only a ring now.") end
      self.charges = self.charges - 1
      act(player, "$N $vrub a ring, and $vfade.")
      move_object(player, find_object(self.place) or find_object(start_room()))
    end,
  },
}
