thing {
  id = 112,
  short = "a ginger beer",
  names = { "bottle" },
  long = "It has been rolled down a chute. 'drink' it facing away from people.",
  weight = 1,
  worth = 6,
  heals_hp = 15,
}
