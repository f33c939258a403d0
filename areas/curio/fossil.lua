thing {
  short = "a curled fossil",
  names = { "curio" },
  long = "It went to sleep in a warm sea, and has not been told. Somebody might 'appraise' it.",
  weight = 1,
  curio = true,
  configure = function(self) self.worth = pick "fossil-worth" end,
  odds = function() return "fossil-worth" end,
}

loot_table "fossil-worth" {
  title = "What a fossil is worth, in gold",
  { value = 8, to = 60 },
}
