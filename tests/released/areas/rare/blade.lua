thing {
  short = "the sword Long Odds",
  names = { "blade", "weapon" },
  long = [[
    A yard of grey steel, as plain as a ruled line. Most of the time it is merely an excellent
    sword, and every so often it comes up.
  ]],
  rarity = "epic",
  weight = 6,
  damage = 8,
  keen = 10,
}
