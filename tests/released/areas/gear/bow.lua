thing {
  short = "a yew bow",
  names = { "weapon" },
  long = "It grew in the churchyard, and likes to keep up the connection. It needs arrows.",
  rarity = "uncommon",
  weight = 3,
  worth = 35,
  damage = 7,
  ammunition = "gear/arrow",
}
