room {
  inherit = "forest/deep",
  short = "Hob Skepper's hives",
  long = [[
    A sunny clearing, sown with thyme and borage, and much too quiet. Of the row of straw hives on
    the bench, most have been knocked flat and trodden on. A cottage stands at the back with its
    thatch pulled down over its eyes. Something wide has gone out through the hedge to the south,
    without looking for the gap.
  ]],
  exits = { south = "forest/brambles", west = "forest/crossways" },
  contents = { "forest/hob" },
  details = {
    ["clearing, thyme, borage"] = "All laid, and nobody come to dinner.",
    ["hive, hives, bench"] = "Each has a name on it. Gladys and Old Margaret are past mending.",
    ["cottage, thatch"] = "On the sill is a tankard from the Even Chance, kept very bright.",
    ["hedge, gap"] = "There are bristles on both sides of the hole, and it is a yard across.",
  },
}
