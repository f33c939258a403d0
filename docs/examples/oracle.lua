-- Its chances are a table, so 'odds oracle' shows them.
loot_table "oracle" {
  { value = "Yes.", weight = 2 },
  { value = "No." },
  { value = "Ask somebody else." },
}

thing {
  short = "a pocket oracle",
  long = "A black ball with a window in it. 'shake' it, and 'read' it.",
  vars = { answer = "Shake me." },
  text = function(self) return self.answer end,
  odds = function() return "oracle" end,
  actions = {
    shake = function(self, player)
      self.answer = pick "oracle"
      act(player, "$N $vshake the oracle.")
    end,
  },
}
