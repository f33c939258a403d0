thing {
  short = "a billhook",
  names = { "hook", "weapon" },
  long = "Made for hedges, and not fussy.",
  weight = 6,
  worth = 60,
  damage = 5,
}
