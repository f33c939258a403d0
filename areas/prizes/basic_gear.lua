local kinds = {
  { noun = "shortsword", figure = "damage", base = 4, weight = 6, word = "sword" },
  { noun = "hatchet", figure = "damage", base = 4, weight = 5, word = "axe" },
  { noun = "mace", figure = "damage", base = 5, weight = 9, word = "club" },
  { noun = "boar spear", figure = "damage", base = 5, weight = 8, word = "pike" },
  { noun = "jerkin", figure = "armour", base = 2, weight = 8, word = "coat" },
  { noun = "mail shirt", figure = "armour", base = 3, weight = 14, word = "hauberk" },
}

-- From worst to best: each adds one to the figure.
local conditions = {
  { "a plain", "Nobody will write a song about it, but it will see you home." },
  { "a sturdy", "Its maker distrusted ornament, and everything else." },
  { "a well-made", "It bears the mark of a smith who signed only the good ones." },
}

local kind_table = { title = "Basic gear: what it is" }
for i, kind in ipairs(kinds) do
  kind_table[i] = { value = i, label = kind.noun .. ", " .. kind.figure .. " " .. kind.base }
end
loot_table("basic-gear-kind", kind_table)

loot_table "basic-gear-condition" {
  title = "Basic gear: its condition",
  { value = 1, label = "plain" },
  { value = 2, label = "sturdy, +1" },
  { value = 3, label = "well-made, +2" },
}

prize "basic-gear" {
  amount = 1, -- its grade: each above the first adds one to the figure
  max_amount = 5,
  configure = function(self)
    local kind, rank = kinds[pick "basic-gear-kind"], pick "basic-gear-condition"
    self.short = conditions[rank][1] .. " " .. kind.noun
    self.long = conditions[rank][2]
    self.names = { kind.word, kind.figure == "damage" and "weapon" or "armour", "gear" }
    self.weight = kind.weight
    self.worth = 4 * (rank + self.amount)
    self[kind.figure] = kind.base + rank + self.amount - 2
  end,
  odds = function() return { "basic-gear-kind", "basic-gear-condition" } end,
}
