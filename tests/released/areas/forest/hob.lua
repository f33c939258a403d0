thing {
  short = "Hob Skepper",
  names = { "beekeeper", "man" },
  here = "Hob Skepper, the beekeeper, sits on a bucket with his veil turned back.",
  long = "A large, gentle man who moves as if carrying something full. You could 'talk' to him.",
  fixed = true,
  on_talk = function(self, player)
    local step = quest_step(player, "bees")
    if step == 1 then
      tell(player, [[
        "No honey," says Hob. "I don't suppose anybody at the inn has noticed. Mrs Dunnock, or
        anybody. You might ask her."
      ]])
    elseif step == 2 then
      tell(player, [[
        "She asked?" says Hob, and takes a moment over it. "It's a boar. Old Bailiff, we call him,
        for he comes in and takes what you've got. The bees have upped and left, and I can't fetch
        them home while he's about. South through the hedge, then east."
      ]])
      quest_solve(player, "bees", 2)
    elseif step == 3 then
      tell(player, [[
        "South, then east," says Hob. "Get your breath first. He'll wait."
      ]])
    elseif step > 5 then
      tell(player, [[
        "Hark at them," says Hob. "I might walk in with the next lot myself."
      ]])
    elseif carrying(player, "forest/swarm") then
      tell(player, [[
        "That's them!" whispers Hob. "'give' them here. Gently."
      ]])
    else
      tell(player, [[
        "They'll be in the old lime, west past the pines," says Hob. "Stand under it and 'bang pan'.
        They take it for thunder and come down. Mind the wolf."
      ]])
      if not carrying(player, "forest/pan") then
        tell(player, "He hands you a frying pan.")
        clone_object("forest/pan", player)
      end
    end
  end,
  on_give = function(self, player, thing)
    if blueprint_of(thing) ~= "forest/swarm" or quest_step(player, "bees") ~= 5 then
      refuse([[
        "You keep that," says Hob. "It's only bees I want."
      ]])
    end
    destruct(thing)
    local pan = carrying(player, "forest/pan")
    if pan then
      destruct(pan)
    end
    tell(player, [[
      Hob pours the bees into the last good hive, greeting several by name, and the clearing begins
      to hum. He pays you out of a honey pot. "Miss Tally has a job wants doing," he says, "if
      you've a taste for it now."
    ]])
    quest_solve(player, "bees", 5)
  end,
}
