thing {
  short = "Constable Dobbs",
  names = { "man", "guard" },
  here = "Constable Dobbs leans on the gate. He looks as if he would like to 'talk'.",
  long = [[
    A broad, slow man with a whistle. There has been no fighting in the village in his time, and he
    puts it down to the leaning.
  ]],
  fixed = true,
  on_talk = function(self, player)
    tell(player, links [[
      "Start on the rat," says the constable. "Everybody does. He's used to it. 'consider' a thing
      before you 'kill' it, and if it goes badly, 'flee'. And if it's steady work you want, the
      sexton has been looking tragic all week. North, in the chapel."
    ]])
  end,
  chats = { "Constable Dobbs changes elbows.", "Constable Dobbs moves a butterfly along." },
  replies = {
    ["forest, hunt, hunting"] = "Rats this side of the ford and wolves the other. It's a byelaw.",
    ["cave, troll"] = "Take a torch. Take two. I don't go in after people.",
    ["surety, ferry"] = "Over the river, from the jetty. Nice quiet place. Don't go under level 8.",
    ["hello, morning, evening"] = "Evening. Or as it may be.",
    default = "I couldn't say, without my notebook.",
  },
}
