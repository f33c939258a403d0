thing {
  short = "a spar crystal",
  long = "It is at its best wet and by torchlight, but Mr Purvis will take it dry.",
  weight = 1,
  worth = 6,
}
