prize "pretitle" {
  short = "a warrant for a pretitle",
  long = [[
    By order of the parish, the bearer may put a few words before their name, for a week. The space
    has been left blank. Type 'pretitle TEXT' to fill it in, once.
  ]],
  won = "Type 'pretitle TEXT' to use it. The week has begun.",
  bound = "The warrant is made out to you, and is no good to anybody else.",
  entitles = "pretitle",
  lasts = "week",
}
