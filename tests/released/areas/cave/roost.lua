room {
  inherit = "cave/base",
  short = "The roost",
  long = [[
    The ceiling of this chamber is made of fur, and turns over in its sleep. The floor is soft, and
    you try not to think why. Ten thousand small bats hang here in perfect order of seniority, with
    a space in the middle for the one that the rest are afraid of.
  ]],
  exits = { west = "cave/gallery" },
  contents = { "cave/bat" },
  reset_every = 180,
  details = {
    ["ceiling, fur, bats"] = "A ripple of small ears follows you about.",
    floor = "It would do wonders for roses.",
    ["space, chamber"] = "You could hang an overcoat there.",
  },
}
