thing { short = "a mule", fixed = true, capacity = 20 }
