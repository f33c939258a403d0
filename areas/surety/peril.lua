thing {
  short = "Miss Peril",
  names = { "secretary", "woman" },
  here = "Miss Peril, the Honorary Secretary, is smouldering gently. You could 'talk' to her.",
  long = [[
    A small, cheerful woman in a wet cardigan. She has drawn her eyebrows on at a hopeful angle.
  ]],
  fixed = true,
  on_talk = function(self, player)
    tell(player, links [[
      "We do Fire and Flood," says Miss Peril. "We're working up to Acts of God, but it's a question
      of ceilings. It's a hundred gold to 'join', from level eight. And if you mean to go upstairs
      at the Mutual, 'ask peril about actuary' first."
    ]])
  end,
  chats = {
    "Miss Peril pats out her sleeve, without looking.",
    "A small cloud forms over the barrel, thinks better of it, and goes.",
  },
  replies = {
    actuary = [[
      He works out what you'll do next, and hits you there. When he starts on a sum, toss a coin
      and go by that. He can't bear it.
    ]],
    ["fire, fireball"] = "It's mostly a matter of not thinking about the curtains.",
    ["flood, deluge"] = "Nobody hits hard in wet trousers.",
    ["god, acts"] = "We had a very small earthquake in March. It may have been a cart.",
    default = "Is it dangerous? Then I'm for it.",
  },
}
