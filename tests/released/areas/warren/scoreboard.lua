local function text(self)
  return call_other(find_object("warren/bank"), "board_text")
end

thing {
  short = "a scoreboard",
  names = { "board", "scores" },
  here = "The scoreboard has today's best runs on it, for anybody to 'read'.",
  long = text,
  text = text,
  fixed = true,
}
