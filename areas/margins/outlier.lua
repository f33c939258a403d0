monster {
  short = "an outlier",
  long = "Eleven feet tall and four inches wide. It has been ignored all its life, on principle.",
  max_hp = 140,
  damage = 23,
  armour = 2,
  exp = 100,
  attack = "lash",
  loot = "pickings",
  wanders = 30,
  chats = { "The outlier stands a long way from everything else." },
}
