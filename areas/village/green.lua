room {
  inherit = "village/outside",
  short = "The village green",
  long = [[
    An acre of grass, kept short by a goat on a long rope. Children hunt through it for four-leaved
    clovers, which they sell to visitors. The chapel stands to the north, under a stumpy tower. A
    jeweller's bow window winks in the west, and eastward the ground slopes away to a jetty on the
    river.
  ]],
  exits = {
    north = "village/chapel",
    east = "village/jetty",
    south = "village/street",
    west = "village/jeweller",
  },
  contents = { "village/clover_girl" },
  details = {
    ["goat, rope"] = "She has eaten hundreds of four-leaved clovers, and is still tied up.",
    ["grass, clover, clovers"] = "Three, three, three, three, goat.",
    ["child, children"] = "One finds them, one sells them, and the smallest has the glue.",
    ["chapel, tower"] = "A magpie comes out of the top of the tower, with the air of a ratepayer.",
    window = "QUILLON. GEMS TAKEN. NO GOLD, PLEASE.",
    ["jetty, river"] = "There is a boat tied up there that was not built for rivers.",
  },
}
