room {
  inherit = "forest/deep",
  short = "A tunnel in the brambles",
  long = [[
    Something has bored through the thicket at about the height of your belt, and you follow it bent
    double. The thorns take a small toll of everything that passes. Scraps of straw and honeycomb
    mark the way east, where there is a smell that you could lean a ladder on.
  ]],
  exits = { north = "forest/hives", east = "forest/wallow" },
  contents = { "forest/badger" },
  reset_every = 120,
  details = {
    ["bramble, brambles, thicket, tunnel"] = "The best blackberries are just out of reach.",
    ["thorn, thorns"] = "Wool, bristle, and a bit of you.",
    ["scraps, straw, honeycomb"] = "He eats the hive as well. He is not a subtle feeder.",
    smell = "Pig, with honey. It will be better when he is cooked.",
  },
}
