thing {
  short = "the calle trader",
  names = { "woman" },
  here = "The calle trader sits mending a net. She takes only shells; 'list' shows for what.",
  long = "A weathered woman in a blue jersey. Her eyes are fixed on something far behind you.",
  fixed = true,
  on_talk = function(self, player)
    tell(player, [[
      "Every calle shell has a piece of the same story in it," says the trader. "I have most of the
      middle. The showman gets one now and then in his sawdust, and that clerk has one put by for
      whoever can balance her books."
    ]])
  end,
  replies = {
    ["ferry, surety"] = [[
      They insure everything over there. I asked about the sea, and one fainted.
    ]],
    default = "That will be in one of the shells I haven't got.",
  },
}
