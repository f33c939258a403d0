-- The daemon stands this in whichever room luckydiploc names.
thing {
  short = "a gaudy awning",
  names = { "stand", "lucky", "dip", "elias" },
  here = "Under a gaudy awning, Elias is crying up his Lucky Dip. Type 'dip' to step over.",
  long = [[
    ELIAS'S LUCKY DIP, it says, and underneath: EVERY PACKAGE A TREASURE. Beneath that is Elias
    himself, a round man in a loud coat, saying the same.
  ]],
  fixed = true,
  -- Not on_talk, which would make it a person, and keep players from being called Lucky.
  actions = {
    talk = {
      aliases = { "ask", "greet" },
      syntax = "to <loose> | with <loose> | <loose> about <anything...> | <loose>",
      run = function(self, player, args)
        if args.loose ~= self then decline() end
        tell(player, links [[
          "I cannot hear you over myself, friend!" cries Elias. "Step up! Type 'dip', and all shall
          be revealed, a parcel at a time."
        ]])
      end,
    },
  },
}
