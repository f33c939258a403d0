thing {
  short = "a chest",
  fixed = true,
  capacity = 20,
  closed = false,
  contents = { { "vault/coins", amount = 20 } },
}
