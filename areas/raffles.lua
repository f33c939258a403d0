-- The raffles that a new game starts with. After that they are the wizards' to change or delete.
-- A lone ticket always takes first place. Places follow the pool's order, so with gold this far
-- down it is never first prize, and sitting alone in an empty raffle costs money.

raffle "quick" {
  cost = 5,
  duration = "10m",
  pool = { "potion:20*2", "exp:10" },
  repeats = true,
}

raffle "daily" {
  cost = 10,
  duration = "1d",
  prizes = 2,
  pool = { "basic-gear*2", "exp:50", "potion", "gold:30*2" },
  repeats = true,
}

raffle "weekly" {
  cost = 10,
  duration = "7d",
  prizes = 3,
  pool = { "basic-gear:3*4", "exp:250*2", "gold:100*2", "potion:80" },
  repeats = true,
}
