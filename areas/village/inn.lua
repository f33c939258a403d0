room {
  inherit = "pub/bar",
  short = "The Even Chance",
  long = [[
    A low brown room, with a fire at one end and an argument at the other. The regulars have a
    settle each and have worn them to fit. Behind the bar stands the great mead cask, of which the
    house is proud, and over it hangs a pike in a glass case, looking as though it had been one
    number off. The 'menu' is chalked on a beam.
  ]],
  exits = { west = { to = "village/street", door = "inn door" } },
  contents = { "village/landlady", "village/inn_board" },
  menu = {
    {
      name = "a plate of pot luck",
      price = 8,
      heals_hp = 25,
      message = "It is mutton. It is always mutton, but there is a moment when it might not be.",
    },
    {
      name = "a pint of bitter",
      price = 6,
      heals_gp = 12,
      message = "It is named after the regulars.",
    },
  },
  details = {
    ["menu, beam"] = "The spelling has been improved by several hands. Type 'menu'.",
    fire = "Apple logs, and a dog so close to them that it ought to be turned.",
    dog = "Done on one side.",
    ["argument, regulars"] = [[
      One holds that a number which has not come up for years is due. The other has had it explained
      by Miss Tally, and holds the same, but sadly.
    ]],
    ["settle, settles"] = "You could tell who was missing by the shape.",
    ["bar, cask, mead"] = "You rap on the cask. It has a fine, deep, worrying note.",
    ["pike, case"] = "SECOND PRIZE, says the label. It does not say who won what.",
  },
}
