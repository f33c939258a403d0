thing { short = "an empty vial" }
