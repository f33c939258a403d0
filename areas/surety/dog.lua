thing {
  short = "an uninsured dog",
  names = { "mongrel" },
  here = "An uninsured dog is lying in the road. You could 'pat' it.",
  long = "Brown, mostly. It is the only thing in Surety that does not know what it will do next.",
  fixed = true,
  wanders = 40,
  vars = { friend = "" },
  chats = { "The dog scratches itself, with no thought for the morrow." },
  on_give = function(self, player, thing)
    if not thing.edible then refuse("The dog sniffs it, and waits for the real offer.") end
    act(self, "$N $vswallow $S, and $vlook round to see who took it.", thing.short)
    destruct(thing)
  end,
  actions = {
    pat = {
      help = "Make a friend of the dog; or, if it is one, send it home.",
      aliases = { "pet", "stroke" },
      syntax = "[loose]",
      run = function(self, player, args)
        if args.loose and args.loose ~= self then decline() end
        local stays = self.friend == player.name
        self.friend = stays and "" or player.name
        follow(self, not stays and player or nil)
        act(player, stays and "$N $vpat the dog goodbye." or "$N $vpat the dog. It has chosen.")
      end,
    },
  },
}
