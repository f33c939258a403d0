thing {
  short = "Miss Tally",
  names = { "clerk", "woman" },
  here = "Miss Tally, the clerk, stands ready for you to 'buy' a ticket or 'claim' a prize.",
  long = [[
    A narrow woman in paper cuffs, with a pencil behind each ear and a third in her bun. In thirty
    years she has never lost a ticket, mislaid a prize or bought a single entry herself. She has
    seen the figures.
  ]],
  fixed = true,
}
