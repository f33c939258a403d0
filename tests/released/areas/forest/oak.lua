room {
  inherit = "forest/near",
  short = "Under the great oak",
  long = [[
    The oak was here first, and the forest has been arranged round it. Its lowest branch comes down
    to the ground like a stair, so that a child could 'climb' it. Far overhead is a nest the size of
    an armchair, with something shining in it, and four magpies who stop talking when you look up.
  ]],
  exits = { north = "forest/coppice", west = "forest/ride" },
  details = {
    ["oak, tree, branch, stair"] = "The bark is polished by generations of knees. 'climb oak'.",
    nest = "Sticks, mud and teaspoons.",
    ["magpie, magpies"] = "One for sorrow, two for joy, and two to keep a lookout.",
  },
  actions = {
    climb = {
      help = "Climb the great oak.",
      run = function(self, player, text)
        local step = quest_step(player, "bell")
        act(player, "$N $vclimb up to the nest and back, to loud abuse.")
        if step ~= 3 and step ~= 4 then
          tell(player, "The nest is full of other people's teaspoons. You leave them be.")
          return
        end
        if carrying(player, "village/clapper") then
          tell(player, "You have the clapper already. The magpies were hoping to see it again.")
        else
          tell(player, "You have come away with a silver clapper, from under eleven teaspoons.")
          clone_object("village/clapper", player)
        end
        quest_solve(player, "bell", 3)
      end,
    },
  },
}
