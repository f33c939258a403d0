thing {
  short = "a gem",
  currency = "gems",
  amount = 1,
}
