-- Talks, answers, takes alms, and has something for whoever is generous.
thing {
  short = "a beggar",
  long = "He has the remains of a very good accent.",
  fixed = true,
  chats = { "The beggar rattles his cup, which has a button in it." },
  replies = {
    ["map, way"] = "I have a map. I could be parted from it for three gold.",
    default = "I only know about hunger.",
  },
  on_pay = function(self, player, amount)
    speak(self, "Bless you.")
    if amount >= 3 and not carrying(player, "examples/map") then
      tell(player, "He presses a map into your hand.")
      clone_object("examples/map", player)
    end
  end,
}
