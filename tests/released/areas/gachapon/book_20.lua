thing {
  id = 120,
  short = "a book of Further Exercises",
  long = "The first three are done in pencil. 'study' it, to lift an ability's cap to 20.",
  rarity = "rare",
  weight = 1,
  mastery = 20,
}
