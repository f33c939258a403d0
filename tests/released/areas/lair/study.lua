room {
  inherit = "lair/base",
  short = "The counting room",
  long = [[
    In this room the Jubilee draw has been held again every night for sixty years. There is a model
    of the raffle shop, correct to the pencils, and a drum with one ticket in it. An abacus of
    knucklebones keeps the score, by the light of a candle in a skull.
  ]],
  exits = { west = "lair/passage" },
  contents = { "lair/imp" },
  reset_every = 180,
  details = {
    ["model, shop, pencils"] = "A tiny lady stands at the counter. She has been replaced often.",
    ["drum, ticket"] = "It wins every time, and it is never the same.",
    ["abacus, knucklebones, score"] = "Twenty-one thousand, nine hundred and fifteen to one.",
    ["candle, skull"] = "A label says that it told the owner to look on the bright side.",
  },
}
