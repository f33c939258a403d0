local function ring(self, player, text)
  if quest_step(player, "bell") < 5 then
    act(player, "$N $vpull the rope. Overhead, half a ton of bronze says nothing at all.")
    return
  end
  act(player, "$N $vpull the rope, and the bell speaks: one round, golden, enormous word.")
  if quest_step(player, "bell") == 5 then
    tell_outdoors(find_object("village/green"), "The chapel bell rings out.", 3)
    tell(player, [[
      The sexton stands with his eyes shut until the last of it has gone. Then he empties the
      collection plate into your hands. "Mrs Dunnock at the inn could use somebody like you,"
      he says.
    ]])
    quest_solve(player, "bell", 5)
  end
end

room {
  short = "The chapel of St Odds",
  long = [[
    Six pews face a window in which St Odds is shown being missed by a great many arrows. The place
    is cool and smells of hymn books. A bell rope with a red woollen grip comes down through a hole
    in the ceiling, and a ladder goes up beside it to the belfry.
  ]],
  exits = { south = "village/green", up = "village/belfry" },
  contents = { "village/sexton", "village/lost_property" },
  details = {
    ["pew, pews"] = "They are fullest on the morning of the weekly draw.",
    ["window, saint, odds, arrows"] = "He lived to be ninety, and was killed by a falling arrow.",
    ["book, books"] = "People copy the numbers off the hymn board, just in case.",
    ["rope, grip"] = "It asks to be pulled, as they all do. 'pull rope'.",
    ["ladder, hole, ceiling, belfry"] = "Nineteen rungs, and a draught coming down them.",
  },
  actions = {
    pull = { help = "Pull the bell rope.", run = ring },
    ring = { help = "Ring the chapel bell.", run = ring },
  },
}
