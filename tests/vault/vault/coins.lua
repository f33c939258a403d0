thing { short = "some coins", currency = "gold", amount = 1 }
