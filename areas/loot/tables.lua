-- What lives in a room comes back for nothing, so it pays little. What is hunted costs a turn.
-- A gem buys three turns, so three hunts must yield well under one gem.

local function gold(minimum, maximum, weight)
  return { "loot/coin", weight = weight, qty = { minimum = minimum, maximum = maximum } }
end

loot_table "scraps" { gold(1, 2, 1), { nothing = true, weight = 1 } }
loot_table "pickings" { gold(2, 5, 3), { nothing = true, weight = 1 } }

loot_table "small-bounty" { gold(8, 14, 19), { "loot/gem", weight = 1 } }
loot_table "large-bounty" { gold(16, 28, 9), { "loot/gem", weight = 1 } }

loot_table "winter-wolf" { gold(30, 45, 3), { "rare/mantle", weight = 1 } }
loot_table "troll" { gold(4, 9, 19), { "rare/maul", weight = 1 } }
loot_table "grudge" { gold(5, 10, 9), { "rare/hauberk", weight = 1 } }

loot_table "near-forest" { "forest/gander", "forest/polecat", "forest/cutpurse" }

loot_table "deep-forest" {
  { "forest/footpad", weight = 7 },
  { "forest/wildcat", weight = 7 },
  { "forest/tipster", weight = 5 },
  { "forest/winter_wolf", weight = 1 },
}
