room {
  inherit = "village/outside",
  short = "The forest gate",
  long = [[
    The village stops here, at a five-barred gate with no fence on either side of it. The path goes
    through the gate nevertheless, and so does everybody else. There is a sentry box with a geranium
    in it, and to the south the trees begin, a few at a time. The old toll house, to the east,
    is an arcade now, and the archery butts are west.
  ]],
  exits = {
    north = "village/square",
    east = "village/arcade",
    south = "forest/edge",
    west = "village/butts",
  },
  contents = { "village/constable", "village/notice" },
  details = {
    ["gate, bars, fence"] = [[
      The parish voted the money for a gate one year, and meant to come to the fence. No beast has
      ever gone round it. They know that it would not count.
    ]],
    ["box, geranium"] = "The geranium is on duty at night.",
    ["path, trees, forest"] = "The path sets off southward with every appearance of confidence.",
    ["house, arcade"] = "From inside come a clank, a rattle, and a short silence.",
    butts = "Somebody over there is apologising.",
    village = "Chimneys, bunting, and a smell of somebody's dinner.",
  },
}
