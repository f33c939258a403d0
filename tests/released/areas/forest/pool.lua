room {
  inherit = "forest/near",
  short = "The wishing pool",
  long = [[
    The brook falls ten feet off a ledge, and lies in a round pool to get over it. Ferns drip on
    every side. People used to throw things in here for luck, before the raffle offered better
    terms, and the pebbles on the bottom have not been searched for years.
  ]],
  exits = { east = "forest/ford" },
  details = {
    ["brook, waterfall, ledge"] = "You look behind it, as everybody does. Wet rock.",
    ["pool, water"] = "So clear that the one trout seems to be hung there on a thread.",
    trout = "It has heard a great many wishes, and thinks less of people.",
    ["fern, ferns"] = "They nod all day without meaning anything by it.",
    ["pebble, pebbles, bottom"] = "Brown, brown, grey, brown. It might repay a 'search'.",
  },
  actions = {
    search = {
      help = "Search the place where you are.",
      run = function(self, player, text)
        if player.searched_pool then
          refuse("You have had your luck out of this pool. The rest is pebbles.")
        end
        player.searched_pool = true
        act(player, "$N $vfeel about in the pool, wet to the shoulder.")
        tell(player, "One pebble has corners. You have found %^BOLD%^%^GREEN%^a gem%^RESET%^.")
        give_currency(player, 1, "gems", "wishing pool")
      end,
    },
  },
}
