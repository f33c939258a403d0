room {
  inherit = "forest/near",
  short = "The ford",
  long = [[
    A brook spreads itself thin over the gravel, and seven stepping stones cross it for those who
    are particular. A post on the bank carries a warning. On the far side, to the south, the trees
    stand closer and the birds have less to say. Upstream, to the west, you can hear a waterfall.
  ]],
  exits = { north = "forest/ride", south = "forest/crossways", west = "forest/pool" },
  contents = { "forest/adder", "harvest/shallows" },
  reset_every = 120,
  details = {
    ["brook, gravel, water, bank"] = "Ankle deep, and cold enough to count as deeper.",
    ["stone, stones"] = "Six are firm. Which six is a matter of chance.",
    ["post, warning"] = "BEYOND THIS POINT THE PARISH REGRETS. The rest has been bitten off.",
    ["bird, birds"] = "They are listening.",
    waterfall = "It is round the bend, clearing its throat.",
  },
}
