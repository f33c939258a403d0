prize "torch" {
  short = "an everlasting torch",
  long = [[
    It was lit for the first tombola, and nobody has found out how to make it stop. The flame is
    cool, and leans a little towards the shop.
  ]],
  light = 1,
  weight = 1,
}
