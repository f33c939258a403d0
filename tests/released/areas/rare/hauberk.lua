thing {
  short = "a wyrmscale hauberk",
  names = { "armour", "mail" },
  long = "Green scales, lapped like slates. It has never let anything go, and will not start now.",
  rarity = "epic",
  weight = 14,
  armour = 6,
}
