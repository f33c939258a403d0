thing {
  short = "a pair of poacher's gaiters",
  names = { "gaiter", "armour" },
  long = "They have toothmarks at three heights, and he could name you the dogs.",
  rarity = "uncommon",
  weight = 2,
  worth = 8,
  armour = 2,
  slot = "feet",
}
