thing {
  short = "a dented snuffbox",
  names = { "curio" },
  long = "The crest on the lid is a duke's, or a brewery's. Somebody might 'appraise' it.",
  weight = 1,
  curio = true,
  configure = function(self) self.worth = pick "snuffbox-worth" end,
  odds = function() return "snuffbox-worth" end,
}

loot_table "snuffbox-worth" {
  title = "What a snuffbox is worth, in gold",
  { value = 10, to = 70 },
}
