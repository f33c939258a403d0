thing {
  short = "an elm buckler",
  names = { "shield", "armour" },
  long = "It began life as the lid of a churn, and has been promoted.",
  weight = 4,
  worth = 24,
  armour = 2,
  slot = "shield",
}
