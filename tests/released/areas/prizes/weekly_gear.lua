local kinds = {
  { "a faithful sabre", "weapon", "damage", 10 },
  { "a homing axe", "weapon", "damage", 10 },
  { "a devoted breastplate", "armour", "armour", 6 },
  { "a loyal coat of scales", "armour", "armour", 6 },
}

prize "weekly-gear" {
  lasts = "week",
  returns = true,
  weight = 6,
  long = [[
    It has made up its mind about you. Drop it, lend it or lose it: for a week, it will be there
    whenever you come back.
  ]],
  configure = function(self)
    local short, word, figure, least = table.unpack(choose(kinds))
    self.short = short
    self.names = { word, "gear", "weekly" }
    self[figure] = least + random(0, 1)
    self.keen = random(5, 10)
  end,
}
