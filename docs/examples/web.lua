-- Only a flame gets at what is in it.
thing {
  short = "a mass of cobweb",
  names = { "web" },
  long = "Something glints deep inside.",
  fixed = true,
  actions = {
    burn = {
      syntax = "<loose> with <item>",
      run = function(self, player, args)
        if args.loose ~= self then decline() end
        if args.item.fuel == 0 or not is_lit(args.item) then refuse("That has no flame.") end
        act(player, "$N $vset light to the web, and a key drops out of the smoke.")
        clone_object("examples/key", environment(self))
        destruct(self)
      end,
    },
  },
}
