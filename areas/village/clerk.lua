thing {
  short = "Miss Tally",
  names = { "clerk", "woman" },
  here = "Miss Tally, the clerk, stands ready for you to 'buy' a ticket or 'claim' a prize.",
  long = [[
    A narrow woman in paper cuffs, with a pencil behind each ear and a third in her bun. In thirty
    years she has never lost a ticket, mislaid a prize or bought a single entry herself. She has
    seen the figures.
  ]],
  fixed = true,
  on_talk = function(self, player)
    local step = quest_step(player, "cup")
    if step == 1 then
      tell(player, [[
        Miss Tally lowers her voice. "The books are out by one cup. It was before my time. A wyrm
        called the Grudge bought a ticket for the Jubilee draw, lost, and took first prize home
        regardless. The auditor, Mr Carry, went after it, to the cave at the far south of the
        forest. That was sixty years ago, and he has not sent in his report." She looks you over.
        "Not before level four, I think. And take torches."
      ]])
      quest_solve(player, "cup", 1)
    elseif step <= 5 then
      tell(player, [[
        "One cup, silver, two-handled," says Miss Tally. "I have left a space."
      ]])
    else
      tell(player, [[
        "They balance," says Miss Tally. "I go and look at them sometimes."
      ]])
    end
  end,
  on_give = function(self, player, thing)
    if blueprint_of(thing) ~= "lair/cup" or quest_step(player, "cup") ~= 5 then
      refuse([[
        "I cannot accept gifts," says Miss Tally. "There is no column for them."
      ]])
    end
    destruct(thing)
    tell(player, [[
      Miss Tally makes one small tick, rules two lines under it, and has to look out of the window
      for a while. Then she fetches the steps, and lifts a long parcel from the very back of the
      shelf. "Second prize," she says. "Never claimed. I am writing it off."
    ]])
    clone_object("rare/blade", player)
    tell(player, "Inside is the sword Long Odds.")
    if give_tickets(player, "weekly", 1, "the Jubilee Cup") then
      tell(player, "Tucked under the string is a free ticket for the weekly raffle.")
    end
    quest_solve(player, "cup", 5)
  end,
  replies = {
    ["odds, chance, chances"] = [[
      Your tickets over all the tickets. People hope there is more to it.
    ]],
    ["proof, fair, fairness"] = "Every draw can be checked. I wish more people would. I'd like it.",
    default = "Is it a question of arithmetic? Then I am afraid I can't help.",
  },
}
