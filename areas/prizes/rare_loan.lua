loot_table "rare-loan" {
  title = "The rare loan: what is lent",
  { value = "rare/blade", label = "the sword Long Odds" },
  { value = "rare/maul", label = "a troll's maul" },
  { value = "rare/hauberk", label = "a wyrmscale hauberk" },
  { value = "rare/mantle", label = "a winter wolf's mantle" },
}

prize "rare-loan" {
  lasts = 24 * 60 * 60,
  won = "It is a loan, for one day. The lender has left no name, only a very firm receipt.",
  configure = function(self)
    self.like = pick "rare-loan"
  end,
  odds = function() return "rare-loan" end,
}
