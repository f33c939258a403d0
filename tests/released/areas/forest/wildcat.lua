monster {
  short = "a wildcat",
  names = { "cat" },
  long = "It looks like somebody's tabby, and that is how it gets them.",
  max_hp = 34,
  damage = 10,
  exp = 30,
  attack = "claw",
  loot = "large-bounty",
}
