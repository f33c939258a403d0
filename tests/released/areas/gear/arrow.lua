thing {
  short = "an arrow",
  names = { "ammunition", "ammo" },
  long = "Ash, with three grey feathers. It may be what the gander is so angry about.",
  weight = 0,
  worth = 1,
  stack = 20,
}
