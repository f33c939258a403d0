monster {
  short = "a troll",
  here = "A troll looks up from his cooking, and feels about for his maul.",
  long = "Nine feet of gristle and disappointment. He was told that there was money in bridges.",
  max_hp = 90,
  damage = 15,
  armour = 4,
  exp = 75,
  attack = "clout",
  loot = "troll",
  aggressive = true,
}
