thing { short = "a black key" }
