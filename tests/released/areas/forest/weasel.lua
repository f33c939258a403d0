monster {
  short = "a weasel",
  here = "A weasel stands up in the leaves to see what you are worth.",
  long = "Eight inches of bad intentions, with a bib.",
  max_hp = 20,
  damage = 5,
  exp = 12,
  attack = "nip",
  loot = "scraps",
}
