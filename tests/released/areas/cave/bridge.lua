room {
  inherit = "cave/base",
  short = "The stone bridge",
  long = [[
    A rib of rock crosses a chasm from north to south, a yard wide and without a rail. Water is
    moving a long way below. At the near end stands a bucket marked TOLE, and beside it some very
    large steps go down under the arch, where somebody is breathing through his mouth.
  ]],
  exits = { north = "cave/gallery", south = "cave/door", down = "cave/den" },
  details = {
    ["bridge, rib, arch, rail"] = "A yard is plenty. You walk on less every day. It is no help.",
    ["chasm, water"] = "You look down, and make a note not to.",
    ["bucket, tole"] = "It has no bottom. He has never understood why trade is so bad.",
    ["step, steps"] = "They lead to a troll. Nothing obliges you to.",
  },
}
