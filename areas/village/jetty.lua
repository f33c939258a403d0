room {
  inherit = "trade/shop",
  short = "The calle trader's jetty",
  long = [[
    Twelve planks, eleven of them sound, lead out over the slow brown river. At the end lies a boat
    with an eye painted on her bow and barnacles on her side, a hundred miles from the nearest tide.
    Her wares are set out on a sea chest. The air smells of salt, but only just here. The ferry to
    Surety calls at the other side.
  ]],
  outdoors = true,
  exits = { west = "village/green" },
  contents = { "village/trader" },
  stock = {
    { "village/conch", price = 1, currency = "shells" },
    { "village/urchin", price = 2, currency = "shells" },
    { "village/lamprey", price = 3, currency = "shells" },
  },
  details = {
    ferry = "She is the one with two of everything. When she is in, go 'aboard'.",
    ["plank, planks, jetty"] = "It is the seventh.",
    ["river, water"] = "It is going to the sea, but has not set a date.",
    ["boat, eye, bow, barnacles"] = "Twice a day, on perfectly flat water, she rises four feet.",
    ["chest, wares"] = "Nothing on it could be had anywhere else. Type 'list'.",
    ["air, salt"] = "One step back and it is cows again.",
  },
  lines = { sold = "The trader holds your payment to her ear, and nods at what it says." },
}
