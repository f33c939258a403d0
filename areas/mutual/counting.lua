room {
  inherit = "mutual/base",
  short = "The counting house",
  long = [[
    Forty high desks stand in rows, and the scratching of the pens is like rain on a tent. The
    clerks were replaced by clockwork some years ago, one at a time, and it is not certain that they
    have all been told. A side door in the north wall leads to the post room.
  ]],
  exits = { north = { to = "mutual/post", door = "side door" }, west = "mutual/enquiries" },
  contents = { { "mutual/ticker", count = 2 } },
  details = {
    ["desk, desks, rows"] = "On one there is a photograph of a smaller clock.",
    ["pen, pens"] = "They are working out what it would cost if you were to lean on that.",
  },
}
