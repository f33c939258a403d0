thing {
  inherit = "harvest/node",
  short = "a laden bough",
  names = { "branch" },
  here = "One laden bough has been overlooked by the squirrels. You could 'harvest' it.",
  long = "The nuts grow in threes, in frilled bonnets, like sisters at a wedding.",
  fixed = true,
  yields = "hazel",
  craft = "foraging",
  regrows = 300,
  lines = { harvest = "You pull the bough down, and a squirrel makes a note of your face." },
}
