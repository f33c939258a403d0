thing {
  short = "Mr Purvis",
  names = { "storekeeper", "shopkeeper", "keeper", "man" },
  here = "Mr Purvis waits in a brown apron for you to 'list', 'buy' or 'sell'.",
  long = [[
    A long, stooping man, shaped by forty years of reaching things down. He expects the worst, and
    stocks for it.
  ]],
  fixed = true,
  on_talk = function(self, player)
    tell(player, links [[
      "Going in the forest? Cudgel and a jerkin," says Mr Purvis. "And 'wield' the one and 'wear'
      the other. I had a customer carried his about in a sack. I have the sack back in stock."
    ]])
  end,
  replies = {
    ["ham, hams, cheese"] = "They're not for sale. They're more like family.",
    ["torch, torches, cave"] = "Ten minutes each. It's about nine minutes longer than you'll want.",
    ["wilf, boy"] = "He'll be good one day. I shan't see it.",
    default = "There's no call for it.",
  },
}
