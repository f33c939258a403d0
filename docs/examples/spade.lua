thing { short = "a spade" }
