local function talk(self, player)
  local step = quest_step(player, "presumed")
  if step == 1 then
    tell(player, links [[
      "You can see me, then," says Mr Tontine. "It's not allowed, you know. The Mutual's tables had
      me down to go at seventy-four, and I was busy that week. They entered it all the same. Thirty
      years I've been dead, and not a house in town will serve me. Would you go to Enquiries, under
      the dome, and 'ask clerk about tontine'? She can't hear me. It's more than her job's worth."
    ]])
    quest_solve(player, "presumed", 1)
  elseif step < 6 then
    tell(player, [[
      "No hurry," says Mr Tontine. "Well. Some."
    ]])
  elseif step == 6 then
    tell(player, [[
      A woman going by with a basket says, "Morning, Albert," and walks into a bollard. Mr Tontine
      gets slowly to his feet. "Thirty years' pension," he says, "at five per cent, compound. You
      had better have some. I am going to go and be refused a drink for being too old."
    ]])
    quest_solve(player, "presumed", 6)
  else
    tell(player, [[
      "I've a cold coming," says Mr Tontine, with deep satisfaction.
    ]])
  end
end

thing {
  short = "Mr Tontine",
  names = { "albert", "man" },
  here = "The late Mr Tontine is sitting on his memorial bench. He would love to 'talk'.",
  long = [[
    A hundred and four, pink, and solid right through. People step round him without looking.
  ]],
  fixed = true,
  on_talk = talk,
  chats = {
    "Mr Tontine wishes a passer-by good morning. The passer-by takes off his hat, and sighs.",
    "Mr Tontine takes his own pulse, and nods.",
  },
  replies = {
    ["dead, death, late"] = "It's quiet. I get a lot of flowers.",
    actuary = "Never been wrong. That's not the same as being right, but try telling him.",
    ["mutual, company"] = "North, and keep going. You can't miss it. They've seen to that.",
    default = "I'm a bit out of touch. Nobody tells you anything, once you've gone.",
  },
}
