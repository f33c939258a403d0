room { short = "Square" }
