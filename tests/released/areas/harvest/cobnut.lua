thing {
  short = "a cobnut",
  names = { "nut" },
  long = "It does not rattle, which in a nut is good news. Mr Purvis buys them.",
  weight = 0,
  worth = 2,
}
