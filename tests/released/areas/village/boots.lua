thing {
  short = "a pair of boots",
  names = { "boot", "armour" },
  long = "Hobnailed, and thick at the ankle, which is where the forest generally starts.",
  weight = 3,
  worth = 10,
  armour = 1,
  slot = "feet",
}
