room {
  inherit = "forest/near",
  short = "The green ride",
  long = [[
    A broad strip of turf runs north and south, cut for a king who was expected to come hunting and
    sent a note. Foxgloves line it on both sides, still at attention. An enormous oak fills the sky
    to the east, a thread of smoke rises in the west, and somewhere to the south there is running
    water.
  ]],
  exits = {
    north = "forest/edge",
    east = "forest/oak",
    south = "forest/ford",
    west = "forest/hearth",
  },
  details = {
    ["turf, ride, strip"] = "The rabbits keep it ready.",
    ["foxglove, foxgloves"] = "There is not a bee on any of them, which is odd.",
    oak = "It is the sort of tree that other trees are told about.",
    smoke = "Thin, blue and professional.",
    water = "A ford, by the sound of it.",
  },
}
