room {
  short = "The strongroom",
  long = [[
    Steel on all six sides, and as cold as a sum. There is no money here; the Mutual keeps that
    somewhere less important. There is only a desk, a pen, and the Register, in which everybody in
    Surety is written down from beginning to end. A fire escape, naturally, leads out.
  ]],
  exits = {
    south = { to = "mutual/office", door = "steel door" },
    out = { to = "surety/alley", description = "It is a long brass slide, and goes one way only." },
  },
  details = {
    ["register, entry, book"] = [[
      TONTINE, Albert. Died aged 74, as arranged. Under it, thirty times, in different inks: "Seen
      about. Ignore." You could 'strike' it out.
    ]],
    ["desk, pen"] = [[
      The pen has never crossed anything out, and looks as if it has often wanted to.
    ]],
    ["steel, sides, escape"] = "It would survive the end of the world, and have the date right.",
  },
  actions = {
    strike = {
      help = "Strike an entry out of the Register.",
      aliases = { "cross" },
      run = function(self, player)
        local step = quest_step(player, "presumed")
        if step < 5 then
          refuse("The pen will not move for you. There must be something about it in the terms.")
        elseif step > 5 then
          refuse("You have done enough. The rest of them are happier knowing.")
        end
        act(player, "$N $vdraw a line through a death. Far below, every clock misses a tick.")
        quest_solve(player, "presumed", 5)
      end,
    },
  },
}
