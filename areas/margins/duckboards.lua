room {
  inherit = "margins/base",
  short = "The margin of error",
  long = [[
    You are here, give or take. The duckboards fork beside a signpost whose arms are all slightly
    too wide to be pointing at anything. Reeds hiss to the west. To the east the ground dips toward
    a round, still pool, and in the north the mist has a darker patch in it, the shape of a ship.
  ]],
  exits = {
    north = "margins/wreck",
    east = "margins/pool",
    south = "margins/sluice",
    west = "margins/reeds",
  },
  contents = { "margins/outlier" },
  details = {
    ["signpost, arms"] = "SURETY 1/2 MILE, PLUS OR MINUS 2 MILES.",
    ["duckboards, fork"] = "Nineteen in twenty will bear you.",
    ["reeds, pool, ship, patch"] = "You would have to go nearer to be even roughly sure.",
  },
}
