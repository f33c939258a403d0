prize "hints" {
  short = "a book of hints",
  long = [[
    A slim volume, in the handwriting of somebody who has been everywhere and was not impressed.
    Type 'read book' or 'hint' to break the seal on a page.
  ]],
  hints = 5,
}
