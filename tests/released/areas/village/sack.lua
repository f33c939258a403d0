thing {
  short = "a sack",
  names = { "bag" },
  long = "It has held flour, then turnips, and remembers both. You can 'put' things in it.",
  weight = 1,
  worth = 4,
  capacity = 30,
}
