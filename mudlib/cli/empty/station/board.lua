-- Reading a raffle board shows each raffle's prizes, price and chances.
thing {
  inherit = "raffle/board",
  short = "the raffle board",
  here = "A board glows on the bulkhead. Type 'read board' to see what is on.",
  long = "It is the one screen on the station that has never been wrong.",
  fixed = true,
}
