thing {
  id = 110,
  short = "a glass marble",
  long = "There is a twist of colour inside, and no sign of how it got in.",
  weight = 0,
  worth = 2,
  stack = 5,
}
