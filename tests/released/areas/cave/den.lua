room {
  inherit = "cave/base",
  short = "Under the bridge",
  long = [[
    A ledge above the water has been made homely with a heap of old signposts and a picture of a
    goat. The picture has been thrown things at. A cauldron simmers on a fire of fence rails, and
    what is in it has buttons. The steps are behind you, going up.
  ]],
  exits = { up = "cave/bridge" },
  contents = { "cave/troll" },
  reset_every = 300,
  details = {
    ["ledge, water"] = "Coins glint far down in the water, directly under the bucket.",
    ["heap, signposts"] = "On top is the end of a finger, which says VE.",
    ["picture, goat"] = "It is the biggest of three.",
    ["cauldron, fire, rails, buttons"] = "Waistcoat, you think, and hope that it came empty.",
    ["step, steps"] = "Up. It is a good word to have ready.",
  },
}
