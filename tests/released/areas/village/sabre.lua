thing {
  short = "a dress sabre",
  names = { "sword", "weapon" },
  long = "There are six empty settings in the hilt. She had no use for the rest of it.",
  rarity = "uncommon",
  weight = 5,
  damage = 7,
}
