thing {
  short = "a black cat",
  here = "A black cat sits at the kerb, waiting for somebody whose path is worth crossing.",
  long = "She is thought lucky by half the village and unlucky by the rest, and is fed by both.",
  fixed = true,
  wanders = 45,
  wanders_in = { "village/street", "village/green", "village/inn", "village/jetty" },
  chats = { "The cat crosses your path, and looks back to see how you are taking it." },
  actions = {
    pat = {
      help = "Make a fuss of an animal.",
      aliases = { "pet", "stroke" },
      syntax = "[loose]",
      run = function(self, player, args)
        if args.loose and args.loose ~= self then decline() end
        act(player, "$N $vstroke the cat, who had expected more.")
      end,
    },
  },
}
