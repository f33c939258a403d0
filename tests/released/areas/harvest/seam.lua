thing {
  inherit = "harvest/node",
  short = "a glittering seam",
  names = { "vein" },
  here = "A glittering seam runs under the paintings, loose enough to 'harvest'.",
  long = "Purple and yellow, in stripes, like something sold at the seaside.",
  fixed = true,
  yields = "seam",
  craft = "mining",
  regrows = 600,
  lines = { harvest = "You work at the seam with a stone, keeping one eye on the roof." },
}
