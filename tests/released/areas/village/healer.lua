room {
  inherit = "trade/shop",
  short = "The healer's",
  long = [[
    A whitewashed room with one narrow bed, which is always warm from the last person. Herbs dry
    along the beam, a kettle ticks on the hob, and there is a shelf of jars that it is better not to
    look into. Whoever comes to grief in the forest wakes up here, and is spoken to.
  ]],
  exits = { east = "village/street" },
  contents = { "village/nurse" },
  stock = { "village/cure" },
  details = {
    bed = "The corners are tucked so tight that nobody has ever been able to slip away in it.",
    ["herbs, beam"] = "Feverfew, woundwort, and one that is only there to make the rest taste bad.",
    ["kettle, hob"] = "It has not been off the boil since she came.",
    ["shelf, jar, jars"] = "You look into one. It was better not to.",
  },
  lines = { sold = "\"And don't pick at it,\" says Mother Yarrow." },
}
