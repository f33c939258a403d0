thing {
  short = "a muddy ring",
  names = { "curio" },
  long = "It is off a finger or a curtain. Somebody might 'appraise' it.",
  weight = 0,
  curio = true,
  configure = function(self) self.worth = pick "ring-worth" end,
  odds = function() return "ring-worth" end,
}

loot_table "ring-worth" {
  title = "What a ring is worth, in gold",
  { value = 4, to = 40 },
}
