monster {
  short = "a learned silverfish",
  names = { "fish" },
  here = "A learned silverfish, as long as a bench, is eating a sub-paragraph.",
  long = "It has digested the whole law of contract, and there is no longer any way to hold it.",
  max_hp = 210,
  damage = 29,
  armour = 10,
  exp = 180,
  attack = "nibble",
  loot = "pickings",
}
