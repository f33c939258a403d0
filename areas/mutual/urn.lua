local CUPS = 3

thing {
  short = "a silver tea urn",
  long = "It has been stewing since the last annual meeting, and could stand for election.",
  fixed = true,
  vars = { cups = CUPS },
  on_reset = function(self) self.cups = CUPS end,
  actions = {
    drink = {
      syntax = "| <thing> | from <thing>",
      run = function(self, player, args)
        if args.thing and args.thing ~= self then decline() end
        if self.cups == 0 then refuse("The urn coughs. Somebody will be along to fill it.") end
        self.cups = self.cups - 1
        heal(player, 20, 15)
        act(player, "$N $vdrink a cup of directors' tea, and $vstand noticeably straighter.")
      end,
    },
  },
}
