thing {
  short = "an extra turn",
  currency = "turns",
  amount = 1,
  won = "The icing goes straight to your legs. You gain an extra turn.",
}
