thing {
  short = "a calle shell",
  currency = "shells",
  amount = 1,
  won = [[
    The paper falls away from %^BOLD%^%^CYAN%^a calle shell%^RESET%^, whorled and milky, with the
    sea still talking in it. For a moment Elias has nothing to say. "Well, I never," he manages. "A
    treasure."
  ]],
}
