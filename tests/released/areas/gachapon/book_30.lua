thing {
  id = 130,
  short = "a book of Last Words",
  long = "The pages have never been cut. 'study' it, to lift an ability's cap to 30.",
  rarity = "epic",
  weight = 1,
  mastery = 30,
}
