room {
  inherit = "forest/near",
  short = "The edge of the forest",
  long = [[
    The forest begins politely, with birches. This is as far as the village comes for picnics, and
    the crusts have raised a dynasty of rats among the roots. A path goes on south into thicker
    shade, and a smaller one wanders off east. To the west is a sandy bank with a warren in it.
    There are tracks in the mud, for anybody with a turn to spend on a 'hunt'.
  ]],
  exits = {
    north = "village/gate",
    east = "forest/coppice",
    south = "forest/ride",
    west = "warren/bank",
  },
  contents = { "forest/rat" },
  reset_every = 60,
  details = {
    ["birch, birches"] = "Each has two sets of initials on it, and one set turns up rather often.",
    ["crust, crusts, roots"] = "Egg and cress, mostly.",
    ["path, shade"] = "It is easy going as far as the ford. After that it is your own affair.",
    ["bank, warren"] = "A pair of boots is being wound out of it. See 'help challenge'.",
    ["tracks, mud"] = "Paws, webbed feet, and somebody on tiptoe. Type 'hunt' to follow them.",
  },
}
