thing {
  short = "a curled fossil",
  names = { "curio" },
  long = "It went to sleep in a warm sea, and has not been told. Somebody might 'appraise' it.",
  weight = 1,
  curio = true,
  configure = function(self) self.worth = random(8, 60) end,
}
