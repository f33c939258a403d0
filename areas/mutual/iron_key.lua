thing {
  short = "a key to the archive",
  names = { "iron" },
  long = "Iron, and as long as your hand. The label says DO NOT LOSE, and under that, AGAIN.",
}
