thing {
  short = "Mrs Crank",
  names = { "attendant", "woman" },
  here = "Mrs Crank is knitting in the kiosk. 'buy token', and then 'pull red' or 'pull green'.",
  long = "She has been on the same sleeve for years, and can tell what you got by the rattle.",
  fixed = true,
  on_talk = function(self, player)
    tell(player, [[
      "Red's for fun, green's for the woods, and black's for them that can read," says Mrs Crank.
      "You always get something, dear. You don't get your money back, but you always get something."
    ]])
  end,
}
