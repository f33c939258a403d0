thing {
  id = 101,
  short = "a college florin",
  long = "It has an owl on both sides, to discourage betting. The arcade's black machine takes it.",
  weight = 0,
  worth = 50,
}
