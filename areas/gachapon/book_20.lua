thing {
  id = 120,
  short = "a book of Further Exercises",
  long = "Somebody has done the first three in pencil. 'study' it, to raise a skill's cap to 20.",
  rarity = "rare",
  weight = 1,
  mastery = 20,
}
