thing {
  short = "a yellowed counterfoil",
  names = { "stub", "paper" },
  long = "It is closely written on, in pencil. You could 'read' it.",
  text = [[
    JUBILEE DRAW. Winning ticket: 412. Complainant (a wyrm) held the very next one on the roll,
    having let a lady go first. Complainant feels strongly.
  ]],
  weight = 0,
  quest_item = true,
  on_drop = function(self, player)
    tell(player, "It falls to dust. Mr Carry will have kept a copy.")
    destruct(self)
  end,
}
