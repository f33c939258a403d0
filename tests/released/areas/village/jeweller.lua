room {
  inherit = "trade/shop",
  short = "Quillon's",
  long = [[
    Everything here is lined with black velvet, including the hush. Madame Quillon collects gems,
    and has never been known to let one go. What she offers in exchange lies in a glass cabinet, one
    thing to a shelf, under a lamp that would flatter a potato.
  ]],
  exits = { east = "village/green" },
  contents = { "village/quillon" },
  stock = {
    { "village/tonic", price = 1, currency = "gems" },
    { "village/cordial", price = 1, currency = "gems" },
    { "village/cloak", price = 4, currency = "gems" },
    { "village/sabre", price = 6, currency = "gems" },
  },
  details = {
    ["velvet, hush"] = "Your voice goes into it and is not returned.",
    ["cabinet, shelf, glass"] = "There are no prices on show. One has to 'list'.",
    lamp = "You catch sight of your own hand, and think of having it insured.",
    ["gem, gems"] = "They are in the back. She goes and sits with them in the evenings.",
  },
  lines = { sold = "Madame Quillon breathes on your payment, and it is never seen again." },
}
