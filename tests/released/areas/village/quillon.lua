thing {
  short = "Madame Quillon",
  names = { "jeweller", "woman" },
  here = "Madame Quillon regards you through an eyeglass. 'list' shows what gems will buy.",
  long = "Tall and grey, in grey. She has already found the flaw in you, and thinks it small.",
  fixed = true,
  on_talk = function(self, player)
    tell(player, [[
      "Elias wraps them in newspaper," says Madame Quillon, and shuts her eyes. "Footpads keep them
      in their socks. I am told that there is one lying in the pool below the waterfall. Bring them
      here, where they will be understood."
    ]])
  end,
}
