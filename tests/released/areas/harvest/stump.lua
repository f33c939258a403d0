thing {
  inherit = "harvest/node",
  short = "a beech stump",
  here = "A beech stump has come out in mushrooms, for anybody to 'harvest'.",
  long = "It is getting more done now than it ever did as a tree.",
  fixed = true,
  yields = "beech-stump",
  craft = "foraging",
  regrows = 420,
  lines = { harvest = "You feel round the stump, and leave the ones that look too pleased." },
}
