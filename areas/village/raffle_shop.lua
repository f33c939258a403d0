room {
  inherit = "raffle/shop",
  short = "The raffle shop",
  long = [[
    The shop smells of ink and brass polish. Rolls of tickets hang from the rafters like onions, and
    behind the counter a great glass drum waits on its spindle, where everybody can see that there
    is nothing up its sleeve. The prizes sit on a high shelf, out of reach of the hopeful.
  ]],
  exits = { west = "village/square" },
  contents = { "village/raffle_board", "village/clerk" },
  details = {
    ["drum, spindle"] = [[
      A sealed envelope is wired to the crank. It holds the number that will settle the next draw,
      and its fingerprint is already on the board. Type 'help fairness' for the whole trick, which
      is that there is none.
    ]],
    ["rolls, tickets, rafters"] = "Pink, green and buff, and each one sure that it is next.",
    ["shelf, prizes"] = "Each prize has a label tied to it. 'read board' tells you which is which.",
    counter = "Oak, with two pale hollows where generations have leaned to ask about the odds.",
  },
  odds = function(_, _, topic)
    if topic ~= "" then return nil end
    return merge(
      { "basic-gear-kind", "basic-gear-condition", "potion-extra", "rare-loan" },
      { "weekly-gear-kind", "weekly-gear-extra", "weekly-gear-keen" },
      { "legendary-kind", "legendary-damage", "legendary-armour", "legendary-power" },
      { "legendary-strength", "legendary-gift" }
    )
  end,
  lines = {
    sold = {
      "Miss Tally licks her pencil and enters it in the book.",
      "Miss Tally tears along the dots without looking, and does not miss one.",
      "\"Somebody has to win,\" says Miss Tally. \"I have checked.\"",
    },
    nothing_due = "Miss Tally runs a finger down the page, twice, and shakes her head kindly.",
  },
}
