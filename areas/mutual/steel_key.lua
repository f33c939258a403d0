thing {
  short = "a key to the strongroom",
  names = { "steel" },
  long = "Thin, bright and complicated, like its owner.",
}
