thing {
  short = "a small girl",
  names = { "child", "seller" },
  here = "A small girl with sticky fingers is selling clovers. You could 'talk' to her.",
  long = "She is six, and has a float.",
  fixed = true,
  on_talk = function(self)
    speak(self, "Four-leaved clover? You give me one gold, and I give you one clover.")
  end,
  chats = { "The small girl holds a clover up to the light, and presses one leaf more firmly." },
  replies = {
    ["clover, clovers, luck, lucky"] = [[
      It doesn't change the odds. It says so. It's still one gold.
    ]],
    glue = "What glue?",
    default = "I'm not allowed to talk to people who aren't buying.",
  },
  on_pay = function(self, player, amount, currency)
    if amount ~= 1 or currency ~= "gold" then
      refuse("\"It's one gold,\" says the small girl. \"I can't do change yet.\"")
    end
    clone_object("village/clover", player)
    speak(self, "Don't get it wet.")
  end,
}
