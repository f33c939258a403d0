thing {
  id = 113,
  short = "a scholar's nightcap",
  names = { "bottle" },
  long = "Blue-black, and either a cordial or ink. Those who 'drink' it are full of ideas.",
  weight = 1,
  worth = 14,
  heals_gp = 30,
}
