monster {
  short = "a crooked tipster",
  names = { "man" },
  long = "He sells next week's winning numbers, and carries a stick for the week after.",
  max_hp = 45,
  damage = 8,
  armour = 2,
  exp = 35,
  attack = "whack",
  loot = "large-bounty",
}
