room {
  inherit = "forest/deep",
  short = "The crossways",
  long = [[
    Four paths meet under a roof of beeches, and none of them looks glad of it. The light is green
    and comes a long way down. A fingerpost leans in the middle, pointing north to the village, east
    to the hives, west to the pines, and south, with a shorter finger, to the cave.
  ]],
  exits = {
    north = "forest/ford",
    east = "forest/hives",
    south = "forest/ravine",
    west = "forest/pines",
  },
  contents = { "harvest/stump" },
  details = {
    ["path, paths"] = "The southern one has more footprints going than coming.",
    ["beech, beeches, roof, light"] = "It is like standing at the bottom of a bottle.",
    ["fingerpost, post, finger"] = "The southern finger was once as long as the others.",
  },
}
