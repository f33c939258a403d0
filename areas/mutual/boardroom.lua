room {
  short = "The boardroom",
  long = [[
    Twelve directors are asleep round a table like a frozen lake. They have been quorate for nine
    years. Nothing would dare to fight in here, so it is a good place to get your breath, and there
    is a tea urn on the sideboard from which nobody would notice if you were to 'drink'.
  ]],
  exits = { west = "mutual/landing" },
  contents = { "mutual/urn" },
  details = {
    ["director, directors"] = [[
      Now and then one says 'Agreed' in his sleep, and a street is pulled down.
    ]],
    ["table, sideboard"] = "The minutes lie on it. They have run into hours.",
  },
}
