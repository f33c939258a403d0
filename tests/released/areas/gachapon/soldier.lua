thing {
  id = 111,
  short = "a tin soldier",
  long = "His face has been painted a little to the left of his head. He is bearing up.",
  weight = 1,
  worth = 6,
}
