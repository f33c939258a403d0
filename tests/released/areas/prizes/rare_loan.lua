prize "rare-loan" {
  lasts = 24 * 60 * 60,
  won = "It is a loan, for one day. The lender has left no name, only a very firm receipt.",
  configure = function(self)
    self.like = choose { "rare/blade", "rare/maul", "rare/hauberk", "rare/mantle" }
  end,
}
