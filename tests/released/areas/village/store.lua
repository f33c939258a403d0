room {
  inherit = "trade/shop",
  short = "The general store",
  long = [[
    The shelves go up into the gloom, and the stock comes down to meet you. Boots hang by their
    laces among the hams, torches stand in a barrel by the door, and the whole place smells of tar,
    cheese and string. A pair of brass scales has the only clear space on the counter.
  ]],
  exits = { east = "village/square" },
  contents = { "village/storekeeper", "village/shop_boy" },
  buys = true,
  stock = {
    "village/cudgel", "village/billhook", "village/jerkin", "village/cap", "village/buckler",
    "village/boots", "village/potion", "village/torch", "village/sack",
  },
  details = {
    ["shelves, shelf, stock, gloom"] = "Arranged by the year in which it came in. Type 'list'.",
    ["boots, laces"] = "They are in pairs, though not always with each other.",
    ["ham, hams, cheese"] = "Not for sale. Mr Purvis has had them too long to part with.",
    ["barrel, torches"] = "A card says: FOR THE CAVE, TAKE TWO. YOU WILL WANT TO COME BACK.",
    ["tar, string"] = "Between them they hold up most of the village.",
    ["scales, counter"] = [[
      The scales are honest. He pays half of what a thing is worth, and he works out the half to a
      nicety. 'value' a thing, and then 'sell' it.
    ]],
    door = "It has a bell on a spring, which trembles long after you are in.",
  },
  lines = {
    sold = {
      "Mr Purvis blows the dust off it, at no extra charge.",
      "\"That will see you out,\" says Mr Purvis, and seems to mean it kindly.",
    },
    bought = "Mr Purvis turns it over, sighs, and unlocks the till.",
  },
}
