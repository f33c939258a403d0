thing {
  inherit = "harvest/node",
  short = "a sunken basket",
  names = { "trap" },
  here = "A sunken basket is tied to the post. Whoever passes may 'harvest' it.",
  long = "It is easy to get into and hard to get out of, like most things with a free lunch in.",
  fixed = true,
  yields = "shallows",
  craft = "fishing",
  regrows = 360,
  lines = { harvest = "You put your hand into the basket, and something shakes it." },
}
