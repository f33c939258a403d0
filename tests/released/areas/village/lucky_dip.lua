room {
  inherit = "dip/stand",
  short = "Elias's Lucky Dip",
  outdoors = true,
  long = [[
    Under an awning of more colours than are strictly in the rainbow stand two tubs of sawdust,
    bristling with parcels. The small box is striped blue and white, the large one red and white.
    A half-circle of the children of {villagename} looks on, as it has since breakfast.
  ]],
  contents = { "village/dip/elias" },
  signpost = "village/dip/awning",
  boxes = { small = "dip-small", large = "dip-large" },
  details = {
    ["small, small box"] = "Blue and white, and {cost} gold a dip. Something in it rattles.",
    ["large, large box"] = "Red and white, and {lcost} gold a dip. Something in it gleams.",
    ["box, boxes, tub, tubs, sawdust, parcel, parcels"] = [[
      Every parcel is the same size and tied with the same string. A card on a stick says that the
      'odds' will be given to anybody who asks.
    ]],
    ["child, children"] = "They know that grown-ups do not keep the toys. They can wait all day.",
    awning = "It has been patched so often that the patches now hold a majority.",
  },
  lines = {
    pitch = [[
      Elias flings his arms wide. "Treasure, friend! Every package a treasure, the wonder of
      {villagename} and the envy of kings! A mere {cost} gold for the small box, in the blue and
      white. Or {lcost} gold for the large, in the red and white, where the calle shells lie twice
      as thick!"
    ]],
    out_of_tries = [[
      Elias scowls. "You have had your share of treasure for one day. Leave some luck for the rest
      of {villagename}!" He turns his back on you, and his smile on a child.
    ]],
    too_poor = [[
      Elias listens to your purse, and does not care for the tune. "Even the smallest treasure is
      {cost} gold, friend. Come back when you jingle."
    ]],
    too_poor_for_large = [[
      Elias lays an annoyed hand across the red and white box. "{lcost} gold, I said. I said it
      loudly, and with gestures. {lcost} gold!"
    ]],
    small = [[
      You pay {cost} gold, and sink an arm into the blue and white box. "A treasure!" cries Elias,
      before you have found one.
    ]],
    large = [[
      You pay {lcost} gold, and go into the red and white box up to the shoulder. "Oh, a treasure!"
      breathes Elias. "I had hoped to keep that one."
    ]],
    farewell = "\"Tell your friends!\" Elias calls after you. \"Tell your enemies twice!\"",
  },
}
