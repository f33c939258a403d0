thing {
  short = "Mother Yarrow",
  names = { "healer", "nurse", "woman" },
  here = "Mother Yarrow is rolling bandages. If you are hurt, 'buy cure'.",
  long = [[
    Small, scrubbed and unsurprised. She has brought half the village into the world, and the other
    half back into it.
  ]],
  fixed = true,
  on_talk = function(self, player)
    tell(player, links [[
      "Sit still for a few minutes and you'll mend for nothing," says Mother Yarrow. "If you can't
      sit still, 'buy cure'. If you're carried in, it's a tenth of your purse, and I don't wake you
      to ask."
    ]])
  end,
  chats = { "Mother Yarrow looks at you as if estimating a length of bandage." },
  replies = {
    ["death, dying, dead"] = "It's mostly carelessness. Try 'wimpy', and run while you can.",
    ["poison, ague"] = "It passes. So do you, if you've let yourself get low.",
    default = "Put your tongue out. No, I thought not.",
  },
}
