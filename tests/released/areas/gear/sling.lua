thing {
  short = "a sling",
  names = { "weapon" },
  long = "Two bootlaces and the tongue of the boot. Without clay pellets, that is all it is.",
  weight = 1,
  worth = 8,
  damage = 4,
  ammunition = "gear/pellet",
}
