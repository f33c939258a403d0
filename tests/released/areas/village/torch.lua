thing {
  short = "a torch",
  long = "Tow and pitch on a hazel stick, good for ten minutes. 'light' it, and 'douse' it after.",
  weight = 2,
  worth = 4,
  light = 1,
  fuel = 600,
}
