thing {
  short = "a quilted jerkin",
  names = { "armour" },
  long = "Stuffed with wool and stitched in diamonds. It is like wearing a firm bed.",
  weight = 6,
  worth = 16,
  armour = 2,
}
