loot_table "dip-small" {
  { "village/dip/shell", weight = 1 },
  { table = "dip-parcels", weight = 49 },
}

loot_table "dip-large" {
  { "village/dip/shell", weight = 1 },
  { table = "dip-parcels", weight = 24 },
}

loot_table "dip-parcels" {
  "village/dip/gem",
  "village/dip/gold",
  "village/dip/toy",
  "village/dip/cookie",
}

loot_table "dip-cookie" {
  { "village/dip/turn", weight = 1 },
  { nothing = true, weight = 3 },
}
