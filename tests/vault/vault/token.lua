thing { short = "a token" }
