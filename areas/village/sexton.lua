thing {
  short = "the sexton",
  names = { "man", "mr", "knell" },
  here = "The sexton sits under the bell rope, looking tragic. You could 'talk' to him.",
  long = "Mr Knell is a dusty little man with one arm longer than the other, from the ringing.",
  fixed = true,
  on_talk = function(self, player)
    local step = quest_step(player, "bell")
    if step == 1 then
      tell(player, links [[
        "Forty years I have rung that bell," says the sexton, "and on Monday I pulled, and it went
        like this." He is silent for a moment. "I can't do the ladder, with my knees. Would you go
        'up', and have a 'search'?"
      ]])
      quest_solve(player, "bell", 1)
    elseif step == 2 then
      tell(player, links [[
        "Up the ladder," says the sexton, "and 'search'. Mind the ninth rung."
      ]])
    elseif step == 3 or step == 4 and not carrying(player, "village/clapper") then
      tell(player, links [[
        "Magpies!" says the sexton. "They nest in the great oak. Out by the gate, south to the ride,
        and east. You'll have to 'climb'."
      ]])
    elseif step == 4 then
      tell(player, links [[
        The sexton holds out both hands. "You have it! Oh, 'give' it here."
      ]])
    elseif step == 5 then
      tell(player, links [[
        "Go on," says the sexton. "'pull rope'. You've earned first go."
      ]])
    else
      tell(player, [[
        "Pardon?" says the sexton happily.
      ]])
    end
  end,
  on_give = function(self, player, thing)
    if blueprint_of(thing) ~= "village/clapper" or quest_step(player, "bell") ~= 4 then
      refuse([[
        "That's kind," says the sexton, "but it isn't what I am missing."
      ]])
    end
    destruct(thing)
    tell(player, [[
      The sexton goes up the ladder like a squirrel, knees and all. There is some hammering. He
      comes down with a feather in his hair, and offers you the rope.
    ]])
    quest_solve(player, "bell", 4)
  end,
  replies = {
    ["magpie, magpies"] = "They've had the weathercock, too. It took them all summer.",
    ["saint, odds"] = "Patron of near misses. We keep his feast the day after.",
    default = "You'll have to speak up. Forty years, you know.",
  },
}
