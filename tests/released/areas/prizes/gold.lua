prize "gold" {
  currency = "gold",
  amount = 100,
  short = function(self) return commas(self.amount) .. " gold" end,
  long = "It comes in a canvas bag, counted twice and sealed with green wax.",
}
