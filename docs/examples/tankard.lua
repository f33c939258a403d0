thing {
  short = "a tankard",
  long = function(self) return self.sips > 0 and "There is ale in it." or "It is empty." end,
  vars = { sips = 0 },
  can_drink = function(self)
    if self.sips == 0 then return "It is empty." end
  end,
  on_drink = function(self, player)
    self.sips = self.sips - 1
    heal(player, 5)
  end,
}
