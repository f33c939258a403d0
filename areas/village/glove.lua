thing {
  short = "an odd glove",
  long = "There is always one. It is thought to be the same one.",
}
