thing {
  short = "a slimy cashbox",
  names = { "box" },
  long = "It has a small brass lock. A ship's purser would have had the key.",
  fixed = true,
  hidden = true,
  capacity = 10,
  closed = true,
  locked = true,
  key = "margins/key",
  contents = { "surety/draught" },
}
