room {
  inherit = "margins/base",
  short = "Among the reeds",
  long = [[
    The reeds are all heights, the short ones at the edges and the tall in the middle, so that the
    whole bed has the outline of a bell. Far out on one side, where there ought to be none at all,
    something has made a very large nest.
  ]],
  exits = { east = "margins/duckboards" },
  contents = { "margins/swan", "margins/samphire" },
  details = {
    ["reed, reeds, bed, bell"] = [[
      The Mutual sends a man out to look at them when he is feeling low.
    ]],
    nest = "It is lined with the proofs that it cannot be there.",
  },
}
