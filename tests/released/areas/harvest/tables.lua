-- A harvest costs only the walk, so it sells for two or three gold.

loot_table "hazel" {
  { "harvest/cobnut", weight = 24, qty = { maximum = 3 } },
  { "curio/ring", weight = 1 },
}

loot_table "beech-stump" {
  { "harvest/mushroom", weight = 19, qty = { maximum = 2 } },
  { "harvest/truffle", weight = 1 },
}

loot_table "shallows" {
  { "harvest/crayfish", weight = 23 },
  { "curio/ring", weight = 1 },
  { "gachapon/token", weight = 1 },
}

loot_table "seam" {
  { "harvest/spar", weight = 9, qty = { maximum = 2 } },
  { "curio/fossil", weight = 1 },
}
