thing {
  inherit = "notice/board",
  short = "the board of warnings",
  names = { "notice", "notices" },
  here = "The board of warnings hangs by the door. Anybody may 'post' one.",
  long = "Green baize. The pins have corks on both ends.",
}
