thing {
  short = "a four-leaved clover",
  long = "Three of the leaves are a perfect match. It makes no difference to any chance whatever.",
  edible = true,
}
