local kinds = {
  { "a faithful sabre", "weapon", "damage", 10 },
  { "a homing axe", "weapon", "damage", 10 },
  { "a devoted breastplate", "armour", "armour", 6 },
  { "a loyal coat of scales", "armour", "armour", 6 },
}

local kind_table = { title = "Weekly gear: what it is" }
for i, kind in ipairs(kinds) do
  kind_table[i] = { value = kind, label = kind[1] .. ", " .. kind[3] .. " " .. kind[4] }
end
loot_table("weekly-gear-kind", kind_table)

loot_table "weekly-gear-extra" {
  title = "Weekly gear: what is added to that figure",
  { value = 0 }, { value = 1 },
}
loot_table "weekly-gear-keen" { title = "Weekly gear: how keen it is", { value = 5, to = 10 } }

prize "weekly-gear" {
  lasts = "week",
  returns = true,
  weight = 6,
  long = [[
    It has made up its mind about you. Drop it, lend it or lose it: for a week, it will be there
    whenever you come back.
  ]],
  configure = function(self)
    local short, word, figure, least = table.unpack(pick "weekly-gear-kind")
    self.short = short
    self.names = { word, "gear", "weekly" }
    self[figure] = least + pick "weekly-gear-extra"
    self.keen = pick "weekly-gear-keen"
  end,
  odds = function() return { "weekly-gear-kind", "weekly-gear-extra", "weekly-gear-keen" } end,
}
