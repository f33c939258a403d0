room {
  inherit = "cave/base",
  short = "The auditor's camp",
  long = [[
    A dry alcove has been fitted up as an office, with a boulder for a desk and a smaller one for
    visitors. A ledger lies open beside a packet of sandwiches. In the corner a skeleton in a good
    overcoat is sitting under a fallen rock, and nobody refers to it.
  ]],
  exits = { north = "cave/organ" },
  contents = { "cave/auditor" },
  details = {
    ["alcove, office, boulder, desk"] = "There is an IN ledge and an OUT ledge.",
    ledger = "Sixty years of days, each entered as 'Delayed'.",
    ["packet, sandwiches"] = "They have become part of the geology.",
    ["skeleton, overcoat, corner, rock"] = "On the rock, in chalk: CHECKED.",
  },
}
