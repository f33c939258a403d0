thing {
  short = "a mail sack",
  long = "It is marked URGENT, in a style of lettering that has gone out.",
  fixed = true,
  capacity = 30,
  closed = true,
  contents = { "mutual/parcel" },
}
