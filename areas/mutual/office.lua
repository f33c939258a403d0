room {
  inherit = "mutual/base",
  short = "The Actuary's office",
  long = [[
    The room at the top of the dome is round, and ruled all over in red and blue. An abacus goes
    from floor to ceiling. There is one chair for visitors, and it has been set at just the height
    that you like, some weeks ago. The steel door of the strongroom is to the north.
  ]],
  exits = {
    north = {
      to = "mutual/strongroom",
      door = "steel door",
      closed = true,
      locked = true,
      key = "mutual/steel_key",
    },
    south = { to = "mutual/landing", door = "baize door" },
  },
  contents = { "mutual/actuary" },
  details = {
    abacus = "There is a bead for everybody in the county. One of them is quivering.",
    chair = "There is a small bandage laid ready on the arm.",
  },
}
