thing { short = "a sack", capacity = 100 }
