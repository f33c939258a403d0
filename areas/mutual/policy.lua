thing {
  short = "the Standard Policy",
  names = { "page" },
  here = "The Standard Policy goes on, and down.",
  long = "EVERYTHING IS COVERED, it begins, and then there is an asterisk. You could 'read' it.",
  fixed = true,
  actions = {
    read = {
      syntax = "<thing>",
      run = function(self, player, args)
        if args.thing ~= self then decline() end
        set_hidden(environment(self), "down", false)
        act(player, "$N $vfollow the asterisk down the page, first stooping and then kneeling.")
        tell(player, links "The lines go on below the floor. There is just room to go 'down'.")
      end,
    },
  },
}
