-- A raffle is started once. After that a wizard changes it in the game: see `help raffle`.
raffle "hourly" {
  cost = 5, -- in the game's first currency
  duration = "1h",
  pool = { "tomato" },
  repeats = true,
}
