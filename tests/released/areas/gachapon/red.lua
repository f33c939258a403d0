-- The plain machine: its own items, and the global ones as they come.

local toys = {
  { 110, weight = 8, qty = { minimum = 2 } },
  { 111, weight = 6 },
}

local sundries = {
  { id = 112, weight = 6, qty = { maximum = 2 } },
  { "village/torch", weight = 3, qty = 2 },
  "village/sack",
  "gear/poacher_hat",
}

gachapon {
  short = "the red machine",
  here = "The red machine is painted with clowns, and takes a brass token.",
  long = "FUN FOR ALL, it says. The clowns have been left to make the best of it.",
  items = merge(toys, sundries),
  lines = { pull = "There is a noise like a tray going downstairs, and an egg arrives." },
}
