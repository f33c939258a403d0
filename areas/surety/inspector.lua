thing {
  short = "the Inspector of Handrails",
  names = { "man" },
  long = "He has been round the town eleven thousand times, and has never once let go.",
  fixed = true,
  wanders = 25,
  wears = { "surety/hat" },
  on_talk = function(self, player)
    tell(player, links [[
      "Firm," says the Inspector, giving it a shake. "If you are new here, you may 'ask' me about
      the Margins, or the Mutual, or the alley. I shall advise against them."
    ]])
  end,
  chats = {
    "The Inspector shakes the handrail, and makes a tick.",
    "The Inspector looks at your bootlaces, and has to look away.",
  },
  replies = {
    ["margin, margins, marsh"] = "North of the alley. I would not go below level eight. Or above.",
    ["mutual, office, dome"] = "The staff are very fierce upstairs. Level twelve, at the least.",
    ["alley, exclusions, guild"] = [[
      There are people down there who start fires. On purpose. Indoors.
    ]],
    ["hello, morning"] = "It has been so far.",
    default = "I should advise against it.",
  },
}
