thing { short = "a greasy map", text = "YOU ARE HERE, it says, in several places." }
