thing {
  short = "a penny bun",
  names = { "mushroom" },
  long = "A mushroom, though it has fooled bakers. Mr Purvis buys them.",
  weight = 1,
  worth = 4,
}
