-- The daemon stands this in whichever room luckydiploc names.
thing {
  short = "a gaudy awning",
  names = { "stand", "lucky", "dip", "elias" },
  here = "Under a gaudy awning, Elias is crying up his Lucky Dip. Type 'dip' to step over.",
  long = "ELIAS'S LUCKY DIP, it says, and underneath: EVERY PACKAGE A TREASURE.",
  fixed = true,
}
