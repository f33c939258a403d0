thing {
  short = "a small brass key",
  long = "It is green at the edges, and smells of low tide.",
}
