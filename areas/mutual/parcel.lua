thing {
  short = "a damp parcel",
  long = "Somebody's mother sent it to a junior clerk. You could 'open' it; he has retired.",
  weight = 1,
  capacity = 3,
  closed = true,
  contents = { "mutual/cake" },
}
