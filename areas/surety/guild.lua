local guild = require "surety/exclusions"

room {
  short = "The Society of Exclusions",
  long = [[
    A vaulted cellar, black above the shoulder and green below the knee. Here meet the people who
    have read their policies to the end, seen what is not covered, and thought it sounded
    wonderful. There are a few chairs, of different heights than they began. The members' book lies
    open on a barrel, for anybody who would like to 'join'.
  ]],
  exits = { up = { to = "surety/alley", door = "cellar hatch" } },
  contents = { "surety/peril" },
  details = {
    ["cellar, vault, walls"] = "There is a band round the middle where it is only damp and hot.",
    ["chair, chairs"] = "One is still ticking as it cools.",
    ["book, barrel"] = "It is made of slate. The paper ones were not a success.",
  },
  actions = {
    join = {
      help = "Join the Society of Exclusions, and learn fireball and deluge.",
      where = "in a guild's own hall",
      run = function(self, player)
        if guild.has(player) then
          refuse("You are in the book already.")
        elseif (player.level or 1) < guild.LEVEL then
          refuse('"Come back at level ' .. guild.LEVEL .. '," says Miss Peril. "You would melt."')
        elseif not take_currency(player, guild.FEE, "gold", "guild fee") then
          refuse('"It is ' .. guild.FEE .. ' gold," says Miss Peril. "We get through the chairs."')
        end
        player.excluded = true
        act(player, "$N $vscratch a name in the book, and Miss Peril shakes hands. It smarts.")
        tell(player, links "You have learned 'fireball' and 'deluge'. See 'help guild'.")
      end,
    },
    resign = {
      help = "Leave the Society of Exclusions. Your practice is kept, but not your fee.",
      where = "in a guild's own hall",
      run = function(self, player)
        if not guild.has(player) then refuse("You would have to 'join' first.") end
        player.excluded = nil
        act(player, "$N $vrub a name out of the book, and $vfeel a little colder and drier.")
      end,
    },
  },
}
