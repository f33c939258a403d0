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
    tell(player, [[
      "Start on the rat," says the constable. "Everybody does. He's used to it. 'consider' a thing
      before you 'kill' it, and if it goes badly, 'flee'. And if it's steady work you want, the
      sexton has been looking tragic all week. North, in the chapel."
    ]])
  end,
}
