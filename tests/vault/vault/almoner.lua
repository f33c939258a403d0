daemon {
  vars = { givers = {} },
  functions = {
    collect = function(self, gift)
      local name, amount = gift[1], gift[2]
      if not take_currency(find_player(name), amount, "gold", "alms") then refuse("Too poor.") end
      self.givers[name] = self.givers[name] or { total = 0, gifts = {} }
      local giver = self.givers[name]
      giver.total = giver.total + amount
      table.insert(giver.gifts, amount)
      if #giver.gifts > 2 then table.remove(giver.gifts, 1) end
    end,
  },
}
