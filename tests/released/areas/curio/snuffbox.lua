thing {
  short = "a dented snuffbox",
  names = { "curio" },
  long = "The crest on the lid is a duke's, or a brewery's. Somebody might 'appraise' it.",
  weight = 1,
  curio = true,
  configure = function(self) self.worth = random(10, 70) end,
}
