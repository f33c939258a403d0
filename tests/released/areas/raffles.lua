-- The raffles that a new game starts with. After that they are the wizards' to change or delete.
-- A lone ticket always takes first place. Places follow the pool's order, so with gold this far
-- down it is never first prize, and sitting alone in an empty raffle costs money.

raffle "quick" {
  cost = 5,
  duration = "10m",
  pool = { "torch", "hints*2", "fireworks*6", "potion:20*8", "exp:10*7" },
  repeats = true,
}

raffle "daily" {
  cost = 10,
  duration = "1d",
  prizes = 2,
  pool = { "rare-loan*2", "pretitle*2", "basic-gear*2", "hints", "exp:50", "gold:30*2" },
  repeats = true,
}

raffle "weekly" {
  cost = 10,
  duration = "7d",
  prizes = 3,
  pool = { "legendary*3", "weekly-gear*4", "title*2", "basic-gear:3", "exp:250", "gold:100*2" },
  repeats = true,
}
