thing {
  short = "10 gold",
  currency = "gold",
  amount = 10,
  won = [[
    Inside is a twist of blue paper with %^YELLOW%^10 gold%^RESET%^ in it. "A dragon's hoard!" says
    Elias. "The dragon was just starting out."
  ]],
}
