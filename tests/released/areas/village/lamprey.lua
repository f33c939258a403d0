thing {
  short = "a lamprey knife",
  names = { "weapon", "dagger" },
  long = "Grey, wet and slightly curved. Of all that it takes, it passes a share up the handle.",
  rarity = "rare",
  weight = 2,
  damage = 7,
  leech = 25,
}
