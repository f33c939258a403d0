thing {
  short = "Mrs Dunnock",
  names = { "landlady", "innkeeper", "woman" },
  here = "Mrs Dunnock, the landlady, is polishing a dry tankard and glancing at the door.",
  long = "She has forearms like a ferryman's, and something on her mind. You could 'talk' to her.",
  fixed = true,
  on_talk = function(self, player)
    local step = quest_step(player, "bees")
    if step == 1 then
      tell(player, [[
        "No honey, no mead," says Mrs Dunnock, "and Hob Skepper hasn't sent a pot in three weeks. It
        isn't the mead." She polishes harder. "He's on his own out there. Over the ford, and east at
        the crossways. Take something heavy, and don't say I asked."
      ]])
      quest_solve(player, "bees", 1)
    elseif step <= 5 then
      tell(player, [[
        "Over the ford, east at the crossways," says Mrs Dunnock. "Is he eating?"
      ]])
    else
      tell(player, [[
        "Six pots he sent," says Mrs Dunnock, "and a note." She has gone rather pink. "Never you
        mind what."
      ]])
    end
  end,
  chats = { "Mrs Dunnock holds the tankard up to the light, and starts on it again." },
  replies = {
    ["hob, honey, mead"] = "I'm sure it's nothing to me what he does. Was he wearing his scarf?",
    ["pike, fish"] = "My late husband caught that. Or the other way about; it was a long day.",
    default = "Are you ordering, or just warm?",
  },
}
