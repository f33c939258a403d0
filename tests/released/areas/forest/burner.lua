local gossip = {
  "There's a white wolf, south of the ford. You'd hunt a long while to find it. Lovely coat.",
  "Troll under the bridge, down in the cave. Hits you with a milestone. Drops it, now and then.",
  "Things that go for you give you a moment first. Keep walking, and they only look.",
  "Saw a swarm go over, heading for the old lime. West of the pines. Or I dreamt it.",
}

thing {
  short = "the charcoal burner",
  names = { "man" },
  here = "The charcoal burner balances on his stool, more or less awake.",
  long = "He is black all over but for the eyes, which are red. He sees everything that goes by.",
  fixed = true,
  on_talk = function(self, player)
    tell(player, "The burner opens one eye. \"" .. choose(gossip) .. "\"")
  end,
}
