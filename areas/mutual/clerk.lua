local function about_tontine(self, player)
  if quest_step(player, "presumed") ~= 2 then
    return "Deceased. We sent a wreath. He sent it back."
  end
  speak(self, "Deceased. It's in the Register, and the Register can't be altered. Unless it says "
    .. "otherwise in the small print, and that's in the archive, and the watchman has the key, and "
    .. "I haven't told you. He used to give me toffee.")
  quest_solve(player, "presumed", 2)
end

thing {
  short = "the enquiries clerk",
  names = { "woman", "miss", "nix" },
  here = "The enquiries clerk is at the nineteenth window. You may 'ask clerk about' something.",
  long = "Miss Nix has a card that says NO, which she holds up when her voice is tired.",
  fixed = true,
  on_talk = function(self) speak(self, "Is it about anything? It has to be about something.") end,
  chats = { "The enquiries clerk stamps a blank sheet, to keep her hand in." },
  replies = {
    ["tontine, albert"] = about_tontine,
    ["register, strongroom"] = "Top floor, behind the Actuary. Everything is behind the Actuary.",
    actuary = "He doesn't see people. He sees populations.",
    ["watchman, key, archive"] = [[
      He goes round and round. I should wait where you are, and let him.
    ]],
    ["claim, claims, money"] = "No.",
    default = "That would be window six.",
  },
}
