thing {
  inherit = "raffle/board",
  short = "the raffle board",
  names = { "slate" },
  here = "The raffle board fills one wall. Type 'read board' to see what is on.",
  long = [[
    Black slate in a brass frame, ruled in chalk by somebody who owns a set square. Type
    'read board' for the raffles, or 'read board weekly' for all there is to know about one.
  ]],
  fixed = true,
}
