thing {
  id = 100,
  short = "a brass token",
  long = "It says GOOD FOR ONE, and does not say one what. The arcade is east of the forest gate.",
  weight = 0,
  worth = 20,
}
