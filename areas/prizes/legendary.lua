local firsts = { "Dawn", "Grief", "Winter", "Oath", "Ember", "Thorn", "Night", "Storm", "Kings" }
local lasts = { "bane", "keeper", "song", "fall", "ward", "hunger", "wake", "mercy", "tithe" }
local weapons = { "sword", "axe", "glaive", "hammer" }
local armours = { "cuirass", "hauberk", "brigandine" }
local stories = {
  "It was lost at the bottom of a lake, and grew bored.",
  "Three kings have owned it, and it remembers none of them.",
  "Its smith retired the same evening, having nothing left to say.",
}

loot_table "legendary-kind" {
  title = "Legendary gear: what it is",
  { value = "weapon", label = "a weapon" },
  { value = "armour" },
}
loot_table "legendary-damage" {
  title = "Legendary gear: a weapon's damage, before its rarity doubles it",
  { value = 10 }, { value = 11 }, { value = 12 },
}
loot_table "legendary-armour" {
  title = "Legendary gear: an armour's figure, before its rarity doubles it",
  { value = 7 }, { value = 8 }, { value = 9 },
}
loot_table "legendary-power" {
  title = "Legendary gear: its first power",
  { value = "keen" }, { value = "leech" },
}
loot_table "legendary-strength" {
  title = "Legendary gear: the strength of that power",
  { value = 15, to = 30 },
}
loot_table "legendary-gift" {
  title = "Legendary gear: its second power",
  { value = "light" },
  { value = 2, to = 5, label = "thorns" },
}

prize "legendary" {
  lasts = 24 * 60 * 60,
  rarity = "legendary", -- which doubles its figure
  weight = 8,
  configure = function(self)
    local is_weapon = pick "legendary-kind" == "weapon"
    local kind = choose(is_weapon and weapons or armours)
    self.short = choose(firsts) .. choose(lasts) .. ", the legendary " .. kind
    self.long = choose(stories) .. " It stays with nobody for longer than a day."
    self.names = { is_weapon and "weapon" or "armour", "gear" }
    local figure = is_weapon and "damage" or "armour"
    self[figure] = pick("legendary-" .. figure)
    self[pick "legendary-power"] = pick "legendary-strength"
    local gift = pick "legendary-gift"
    if gift == "light" then
      self.light = 1
    else
      self.thorns = gift
    end
  end,
  odds = function()
    return {
      "legendary-kind", "legendary-damage", "legendary-armour", "legendary-power",
      "legendary-strength", "legendary-gift",
    }
  end,
}
