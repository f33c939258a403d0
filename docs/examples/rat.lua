monster { short = "a dock rat", max_hp = 31, exp = 10 }
