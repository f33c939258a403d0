room {
  short = "The belfry",
  long = [[
    Most of the belfry is bell. You edge round it on boards that are ankle deep in twigs and straw,
    where a 'search' might turn up anything. Through the louvres you can see all the roofs of
    {villagename}, and beyond them the forest, with one great oak standing head and shoulders above
    the rest.
  ]],
  exits = { down = "village/chapel" },
  details = {
    bell = "Round the lip, in old letters: I CALL THE LIVING AND THE WINNING NUMBERS.",
    ["boards, twigs, straw, floor"] = "Somebody has been coming and going here. Try a 'search'.",
    ["louvres, roofs"] = "From above, the bunting looks as if it were holding the village shut.",
    ["forest, oak"] = "Something near the top of the oak catches the sun.",
  },
  actions = {
    search = {
      help = "Search the place where you are.",
      run = function(self, player, text)
        if quest_step(player, "bell") ~= 2 then
          refuse("You turn up straw, and under that older straw. The sexton knows this place best.")
        end
        tell(player, [[
          You put your head inside the bell. The clapper is gone, and its strap has been pecked
          through. In the straw are black and white feathers, an oak leaf, and the tracks of four
          magpies walking in step under a load.
        ]])
        quest_solve(player, "bell", 2)
      end,
    },
  },
}
