thing {
  short = "a gold coin",
  currency = "gold",
  amount = 1,
}
