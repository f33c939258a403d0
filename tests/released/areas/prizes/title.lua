prize "title" {
  short = "a deed of title",
  long = [[
    Vellum, with a seal the size of a bun. The bearer may put a few words after their name, for
    good. Type 'title TEXT' to fill it in, once.
  ]],
  won = "Type 'title TEXT' to use it, whenever you have thought of something worthy.",
  bound = "The deed is made out to you, and is no good to anybody else.",
  entitles = "title",
}
