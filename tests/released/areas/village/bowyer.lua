thing {
  short = "Miss Nock",
  names = { "bowyer", "woman" },
  here = "Miss Nock, the bowyer, is squinting down a shaft. 'list' shows what she has.",
  long = "One of her arms is a good deal more persuasive than the other.",
  fixed = true,
  on_talk = function(self, player)
    tell(player, [[
      "Pellets for the sling, arrows for the bow, and one goes every shot," says Miss Nock. "Twenty
      is a quiver. You'll pick some up after a fight. It's wonderful how you notice them when you're
      short."
    ]])
  end,
}
