-- The global items weigh half as much here, and a piece of the set comes within twelve pulls.

local supplies = {
  { "gear/pellet", weight = 8, qty = { minimum = 10 } },
  { "gear/arrow", weight = 8, qty = { minimum = 10 } },
  { "gachapon/ginger_beer", weight = 6 },
  { "village/torch", weight = 4 },
  { "gear/sling", weight = 2 },
}

local sunday_best = {
  { "gear/poacher_hat", weight = 0.5, rare = true },
  { "gear/poacher_gaiters", weight = 0.5, rare = true },
  { "gear/poacher_coat", weight = 0.25, rare = true },
  { "gear/poacher_priest", weight = 0.25, rare = true },
}

gachapon {
  short = "the green machine",
  here = "The green machine has antlers, and takes a brass token.",
  long = [[
    THE SPORTSMAN'S FRIEND. It is stocked by the gamekeeper, out of what he confiscates, and it
    never keeps anybody waiting more than twelve goes for some of the poacher's things.
  ]],
  items = merge(supplies, sunday_best),
  pity = { after = 6, step = 0.1, certain = 12 },
  globalItemWeightModifier = 0.5,
  lines = { pull = "A tin pheasant rises, is missed, and lays an egg." },
}
