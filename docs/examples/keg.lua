-- Fills a tankard, which is then drunk and kept.
thing {
  short = "a keg of ale",
  fixed = true,
  actions = {
    fill = {
      syntax = "<item>",
      run = function(_, player, args)
        if blueprint_of(args.item) ~= "examples/tankard" then decline("That would leak.") end
        if args.item.sips > 0 then refuse("Finish what you have.") end
        args.item.sips = 2
        act(player, "$N $vfill a tankard.")
      end,
    },
  },
}
