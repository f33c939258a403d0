-- Inheriting the raffle shop gives a room `buy` and `claim`.
room {
  inherit = "raffle/shop",
  short = "The raffle kiosk",
  long = [[
    This was an airlock until it found its calling. Tickets drift about in a glass drum, which never
    needs turning, since the gravity does not reach that far. Type 'buy 1 hourly' to add yours.
  ]],
  exits = { west = "station/dock" },
  contents = { "station/board" },
  lines = {
    sold = "The drum draws a breath, and your stake joins the weather inside.",
    nothing_due = "The prize hatch stays shut, with every sign of regret.",
  },
}
