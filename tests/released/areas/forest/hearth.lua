room {
  inherit = "forest/near",
  short = "The charcoal hearth",
  long = [[
    A mound of turves as high as your head sits in a black clearing, leaking smoke. Inside it a
    stack of logs is being not quite burned, which takes five days and constant attention. Beside it
    are a hut made of poles, and a stool with one leg.
  ]],
  exits = { east = "forest/ride" },
  contents = { "forest/burner" },
  details = {
    ["mound, turves, stack, logs, smoke"] = "It ticks and sighs, like somebody asleep in church.",
    ["hut, poles"] = "There is a bed in it, as good as new.",
    ["stool, leg"] = "If he nods off, it tells him.",
    clearing = "Even the daisies are grey.",
  },
}
