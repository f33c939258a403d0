thing {
  short = "a clay pellet",
  names = { "ammunition", "ammo" },
  long = "For a sling. It is baked hard, and has the maker's thumbprint on it.",
  weight = 0,
  worth = 1,
  stack = 20,
}
