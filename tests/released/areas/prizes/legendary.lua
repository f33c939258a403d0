local firsts = { "Dawn", "Grief", "Winter", "Oath", "Ember", "Thorn", "Night", "Storm", "Kings" }
local lasts = { "bane", "keeper", "song", "fall", "ward", "hunger", "wake", "mercy", "tithe" }
local weapons = { "sword", "axe", "glaive", "hammer" }
local armours = { "cuirass", "hauberk", "brigandine" }
local stories = {
  "It was lost at the bottom of a lake, and grew bored.",
  "Three kings have owned it, and it remembers none of them.",
  "Its smith retired the same evening, having nothing left to say.",
}

prize "legendary" {
  lasts = 24 * 60 * 60,
  rarity = "legendary", -- which doubles its figure
  weight = 8,
  configure = function(self)
    local is_weapon = random(1, 2) == 1
    local kind = choose(is_weapon and weapons or armours)
    self.short = choose(firsts) .. choose(lasts) .. ", the legendary " .. kind
    self.long = choose(stories) .. " It stays with nobody for longer than a day."
    self.names = { is_weapon and "weapon" or "armour", "gear" }
    self[is_weapon and "damage" or "armour"] = is_weapon and random(10, 12) or random(7, 9)
    self[choose { "keen", "leech" }] = random(15, 30)
    if random(1, 2) == 1 then
      self.light = 1
    else
      self.thorns = random(2, 5)
    end
  end,
}
