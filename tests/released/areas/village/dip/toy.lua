local toys = {
  "a tin whistle with one note in it",
  "a wooden horse with three legs and a hopeful expression",
  "a spinning top that would rather lie down",
  "a clockwork frog that hops backwards",
}

thing {
  short = "a cheap toy",
  on_claim = function(self, player)
    tell(player, "Inside is a cheap toy: " .. choose(toys) .. ". \"An heirloom!\" says Elias. "
      .. "You hand it to the nearest child, who is so delighted that she has to sit down.")
    destruct(self)
  end,
}
