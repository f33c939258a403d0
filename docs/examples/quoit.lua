-- Is thrown to any player in the game.
thing {
  short = "a quoit",
  actions = {
    throw = {
      syntax = "<item> to <player>",
      run = function(self, player, args)
        if args.item ~= self then decline() end
        if is_ignoring(args.player, player) then refuse("It would not be caught.") end
        act(player, "$N $vsend a quoit skimming away.")
        act(args.player, "$N $vcatch a quoit from $S.", player.short)
        move_object(self, args.player)
      end,
    },
  },
}
