monster {
  short = "the Grudge",
  names = { "wyrm", "dragon" },
  here = "The Grudge, forty feet of green wyrm, stops pacing and turns to you.",
  long = [[
    It was quite a small wyrm once, but it has been nursed. It would like to explain what happened,
    and then to eat you.
  ]],
  max_hp = 200,
  damage = 18,
  armour = 4,
  exp = 150,
  attack = "rake",
  loot = "grudge",
  aggressive = true,
  on_death = function(self, player)
    if not player then return end
    if not player then return end
    tell(player, [[
      "By one," says the Grudge, and subsides. It will be back; they always are. But for the present
      the way south is clear.
    ]])
    quest_solve(player, "cup", 4)
  end,
}
