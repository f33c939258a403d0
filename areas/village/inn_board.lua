thing {
  inherit = "notice/board",
  short = "the inn's notice board",
  names = { "notices" },
  here = "A notice board hangs by the settle, where anybody may 'post' a word.",
  long = "It is the back of an old dartboard, and now and then is still used as one.",
}
