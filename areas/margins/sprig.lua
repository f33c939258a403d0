thing {
  short = "a sprig of samphire",
  long = "You could 'eat' it, or sell it to somebody who has not tried.",
  worth = 6,
  edible = true,
  heals_hp = 8,
}
