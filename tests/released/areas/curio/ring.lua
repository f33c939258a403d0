thing {
  short = "a muddy ring",
  names = { "curio" },
  long = "It is off a finger or a curtain. Somebody might 'appraise' it.",
  weight = 0,
  curio = true,
  configure = function(self) self.worth = random(4, 40) end,
}
