thing {
  short = "the last clause",
  here = "The last clause is here, no bigger than a flea.",
  long = "It is numbered 9,114(z). You could 'read' it, if you held your breath.",
  fixed = true,
  actions = {
    read = {
      syntax = "<thing>",
      run = function(self, player, args)
        if args.thing ~= self then decline() end
        tell(player, [[
          "Provided always that any entry in the Register may be struck out by any person whatever,
          should the Actuary at any time be found to be wrong, or on the floor."
        ]])
        quest_solve(player, "presumed", 3)
      end,
    },
  },
}
