thing {
  inherit = "trade/appraiser",
  short = "Wilf",
  names = { "boy", "appraiser" },
  here = "Wilf, the shop boy, is learning the trade, and will 'appraise' anything.",
  long = "Fourteen, and mostly wrist. He is never wrong, because he leaves himself plenty of room.",
  skill = 1,
  fixed = true,
  on_talk = function(self, player)
    tell(player, [[
      "Mr Purvis won't say what he'll give for a curio till it's his," says Wilf. "I can tell you
      roughly. There's a gentleman down the cave can get it much closer, only he's dead."
    ]])
  end,
}
