thing { short = "a candle", light = 1, fuel = 600 }
