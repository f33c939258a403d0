room {
  inherit = "forest/deep",
  short = "Among the pines",
  long = [[
    The pines stand in rows, like people at a funeral who did not know the deceased. Their needles
    lie so deep that you cannot hear your own feet, or anything else's. A few clean bones have been
    left beside the path, which hurries on west towards a patch of yellow light.
  ]],
  exits = { east = "forest/crossways", west = "forest/lime" },
  contents = { "forest/wolf" },
  reset_every = 180,
  details = {
    ["pine, pines, rows"] = "Whichever way you look, something has just stepped behind one.",
    needles = "Soft, brown, and on the wolf's side.",
    ["bone, bones"] = "Deer, you decide.",
    ["path, light, patch"] = "There is a broad-leaved tree over there, with the sun on it.",
  },
}
