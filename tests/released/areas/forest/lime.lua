room {
  inherit = "forest/deep",
  short = "The old lime",
  long = [[
    One lime tree has a glade to itself, and fills it with the smell of warm sugar. It is in flower
    from top to bottom, and the whole tree hums on one low note. Thirty feet up, on a bough that
    nobody could climb to, hangs something brown and restless, the shape of a beard.
  ]],
  exits = { east = "forest/pines" },
  details = {
    ["lime, tree, glade, flower, flowers"] = "Everything under it is slightly sticky, now you too.",
    ["bough, beard, bees, swarm"] = "Bees, holding on to bees. A beekeeper would know what to do.",
  },
  actions = {
    bang = {
      help = "Bang a pan, to bring down a swarm.",
      run = function(self, player, text)
        local step = quest_step(player, "bees")
        if not carrying(player, "forest/pan") then
          refuse("You have nothing that bees would listen to. Hob Skepper might have.")
        elseif step ~= 4 and step ~= 5 or step == 5 and carrying(player, "forest/swarm") then
          refuse("You have no call to disturb any more bees.")
        end
        act(player, "$N $vbang a frying pan until the glade rings.")
        tell(player, [[
          The hum drops a tone. The swarm lets go of the bough, comes down like slow treacle, and
          settles on your sleeve. You decide to walk carefully.
        ]])
        if not carrying(player, "forest/swarm") then
          clone_object("forest/swarm", player)
        end
        quest_solve(player, "bees", 4)
      end,
    },
  },
}
