room {
  inherit = "cave/base",
  short = "The organ loft",
  long = [[
    Stone pipes hang from the roof in ranks, and others rise to meet them at an inch a century. Each
    drips on its own note into its own puddle, so that a tune is always about to begin. Grey webs
    are slung between the columns. A chalk arrow points south, to a gap with a faint glow in it.
  ]],
  exits = { east = "cave/gallery", south = "cave/camp" },
  contents = { "cave/spider" },
  reset_every = 180,
  details = {
    ["pipe, pipes, columns, roof, ranks"] = "Two of them are a hair apart. It seems rude to watch.",
    ["puddle, puddles, tune"] = "It is very nearly the one about the miller.",
    ["web, webs"] = "You could moor a boat with them.",
    ["arrow, chalk, gap, glow"] = "The glow is bluish, and seems to be doing sums.",
  },
}
