thing {
  short = "a plain potion",
  names = { "bottle" },
  long = "A brown bottle labelled THE MIXTURE. You could 'drink' it, and sooner is better.",
  weight = 1,
  worth = 16,
  heals_hp = 35,
  heals_gp = 10,
}
