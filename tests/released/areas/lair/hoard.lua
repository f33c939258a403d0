room {
  inherit = "lair/base",
  short = "The hoard",
  long = [[
    Other wyrms sleep on gold. This one has gone about the county taking prizes, and the heap
    reaches the roof: bath salts, fruit bowls, knitted owls, and bottle upon bottle of the same
    sweet sherry. A stolen chandelier lights it all. To find any one thing, you would have to
    'search'.
  ]],
  exits = { north = "lair/hall" },
  details = {
    ["heap, hoard, prizes, roof"] = "There is a hollow on top where it lies, not enjoying them.",
    ["salts, bowl, bowls"] = "Lavender, and cut glass. Several have been won more than once.",
    ["owl, owls"] = "They are meant to go over something, but nobody knows what.",
    ["bottle, bottles, sherry"] = "Unopened. It has always been unopened. It is a kind of money.",
    chandelier = "THIRD PRIZE, says the tag, WINNER TO COLLECT.",
  },
  actions = {
    search = {
      help = "Search the place where you are.",
      run = function(self, player, text)
        local step = quest_step(player, "cup")
        if step < 5 then
          refuse("You cannot give it your mind until you have settled the Grudge.")
        elseif step > 5 or carrying(player, "lair/cup") then
          refuse("You find another owl, and put it back.")
        end
        act(player, "$N $vdig into the heap, and $vcome up with the Jubilee Cup.")
        clone_object("lair/cup", player)
      end,
    },
  },
}
