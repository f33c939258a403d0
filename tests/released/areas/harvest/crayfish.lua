thing {
  short = "a crayfish",
  long = "Four inches long, and prepared to take you all on. Mr Purvis buys them, with tongs.",
  weight = 1,
  worth = 4,
}
