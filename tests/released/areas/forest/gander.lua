monster {
  short = "a feral gander",
  names = { "goose" },
  long = "He left the village a week before Michaelmas, and has been living by violence since.",
  max_hp = 20,
  damage = 5,
  exp = 15,
  attack = "peck",
  loot = "small-bounty",
}
