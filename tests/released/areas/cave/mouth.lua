room {
  inherit = "cave/base",
  short = "The mouth of the cave",
  long = [[
    Daylight comes in as far as the first bend, and remembers an appointment. The roof is low and
    the floor is paved with dead leaves. On the wall somebody has chalked a neat arrow, pointing
    down a slope, with the initials J.C. and the word CHECKED.
  ]],
  exits = { north = "forest/ravine", down = "cave/slope" },
  details = {
    ["daylight, bend"] = "It is to the north, and looks better than you remember.",
    ["roof, floor, leaves"] = "The leaves blew in. Nothing has ever blown out.",
    ["arrow, chalk, initials, word"] = "It was drawn with a ruler.",
    slope = "It goes down in the manner of something that has a long way to go.",
  },
}
