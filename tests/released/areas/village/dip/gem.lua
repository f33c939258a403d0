thing {
  short = "a gem",
  currency = "gems",
  amount = 1,
  won = [[
    Inside is %^BOLD%^%^GREEN%^a gem%^RESET%^, small and perfectly real. "Prised from the eye of an
    idol!" says Elias. "By my own aunt!"
  ]],
}
