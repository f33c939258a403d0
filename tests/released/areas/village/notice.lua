thing {
  short = "a parish notice",
  names = { "sign" },
  here = "A parish notice is nailed to the gatepost, for anybody to 'read'.",
  long = "It has been rained on, but it is the kind of ink that does not give way. 'read notice'.",
  text = [[
    BOUNTY. The parish pays, on the spot, for pests and rogues put down in the forest. Those that
    sit in plain view are worth little. Those that you must 'hunt' for are worth more, and more
    again south of the ford. One turn a hunt; fresh turns daily. BY ORDER.
  ]],
  fixed = true,
}
