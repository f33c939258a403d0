room {
  inherit = "trade/shop",
  short = "The butts",
  long = [[
    A long strip of grass, where the law requires everybody to practise on Sundays. At the far end
    is a straw target in excellent condition, and behind it a barn door like a hedgehog. At this
    end, which is thought to be the safer, bows and slings are sold from a trestle.
  ]],
  outdoors = true,
  exits = { east = "village/gate" },
  contents = { "village/bowyer" },
  stock = { "gear/sling", "gear/pellet", "gear/bow", "gear/arrow" },
  details = {
    ["target, straw"] = "A wren has raised two broods in the gold.",
    ["barn, door"] = "It is a point of pride in the village that anybody can hit it.",
    ["grass, strip"] = "It is full of arrows, lying low.",
    trestle = "Everything on it is laid out pointing away from her. Type 'list'.",
  },
  lines = { sold = "\"Not here,\" says Miss Nock, as you begin to try it." },
}
