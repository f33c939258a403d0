room {
  inherit = "mutual/base",
  short = "In the small print",
  long = [[
    You are between two lines, bent double. Provisos hang down on every side, and the floor is
    slippery with notwithstandings. It is very quiet; nobody has ever been here before. At the far
    end, in a loophole, is one last tiny clause. You could 'read clause'.
  ]],
  exits = { up = "mutual/archive" },
  contents = { "mutual/clause", "mutual/silverfish" },
  details = {
    ["line, lines"] = "There is a good deal to be read between them.",
    ["proviso, provisos, notwithstandings, floor"] = [[
      Each takes back a little more than the last gave.
    ]],
    loophole = "It was left for the use of the directors.",
  },
}
