monster {
  short = "the night watchman",
  names = { "man", "guard" },
  long = "He works days as well, to be on the safe side. A large key bumps against his knee.",
  max_hp = 200,
  damage = 27,
  armour = 4,
  exp = 160,
  attack = "cosh",
  loot = "pickings",
  wanders = 20,
  carries = { "mutual/iron_key" },
  chats = { "The night watchman calls out that it is the time it is, and all is as expected." },
  replies = {
    ["key, archive"] = "Over my dead body. That's not a threat, it's the procedure.",
    default = "Move along.",
  },
}
