prize "exp" {
  currency = "exp",
  amount = 100,
  short = function(self) return commas(self.amount) .. " experience" end,
  long = "Somebody else's hard lessons, boiled down and bottled, with the bruises strained out.",
}
