thing {
  short = "a truffle",
  long = "It looks like coal and smells like a sock, and people in towns cannot get enough.",
  rarity = "uncommon",
  weight = 1,
  worth = 10,
}
