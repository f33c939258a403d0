thing {
  short = "a hunter's tonic",
  long = "Drunk at the counter, from a very small glass. It gives three more turns.",
  currency = "turns",
  amount = 3,
  won = "It tastes like a cold morning. You gain three turns.",
}
