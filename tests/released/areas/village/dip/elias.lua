thing {
  short = "Elias",
  names = { "showman", "man" },
  here = "Elias presides, in a coat that can be heard from the next street.",
  long = [[
    A round man with a waxed moustache and a hat like a chimney. He has called so many things a
    treasure that he has come to believe it, and he looks at each parcel that leaves the stand as a
    mother looks at a ship.
  ]],
  fixed = true,
  on_talk = function(self, player)
    tell(player, [[
      "Conversation!" cries Elias. "The greatest treasure of all, and I give it away! The next
      greatest are in the 'small' box and the 'large'."
    ]])
  end,
}
