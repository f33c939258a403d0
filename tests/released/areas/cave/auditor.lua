thing {
  inherit = "trade/appraiser",
  short = "Mr Carry",
  names = { "auditor", "ghost", "man", "appraiser" },
  here = "Mr Carry, the auditor, is working late. You can see the wall through him.",
  long = [[
    A tidy, transparent man in spectacles. He has not been well, but he will 'talk', and to keep his
    hand in he will 'appraise' whatever you bring.
  ]],
  skill = 5,
  fixed = true,
  on_talk = function(self, player)
    local step = quest_step(player, "cup")
    if step == 1 then
      tell(player, [[
        "I can discuss the matter only with somebody sent by the raffle shop," he says.
      ]])
    elseif step <= 3 then
      tell(player, [[
        "From the shop? I have been a little held up," says Mr Carry. "The creature lives south of
        the bridge, behind a door that opens to one thing only. It wants to hear its own number
        called. I have the particulars on a counterfoil, if you would 'read' it. I would go myself,
        but I find I have no voice for doors."
      ]])
      if not carrying(player, "cave/counterfoil") then
        tell(player, "A counterfoil slides across the desk, and you take it.")
        clone_object("cave/counterfoil", player)
      end
      quest_solve(player, "cup", 2)
    elseif step <= 5 then
      tell(player, [[
        "Do get a receipt," says Mr Carry.
      ]])
    else
      tell(player, [[
        "Balanced?" says Mr Carry. "Then I think I shall have my lunch."
      ]])
    end
  end,
}
