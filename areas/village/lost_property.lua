thing {
  short = "the lost property chest",
  names = { "box" },
  here = "The lost property chest stands at the back. Anybody may 'open' it.",
  long = "TAKE WHAT IS YOURS, says the lid, AND THINK HARD ABOUT THE REST.",
  fixed = true,
  capacity = 60,
  closed = true,
  contents = { "village/glove" },
}
