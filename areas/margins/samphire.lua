thing {
  inherit = "harvest/node",
  short = "a bed of samphire",
  here = "A bed of samphire grows at the edge of the curve. You could 'harvest' it.",
  long = "Green, jointed and salty, like the fingers of a very small drowned man.",
  fixed = true,
  yields = "samphire",
  lines = { harvest = "You pinch off the tips, and the mud tries to keep your boot in exchange." },
}
