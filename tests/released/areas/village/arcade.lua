room {
  inherit = "trade/shop",
  short = "The arcade",
  long = [[
    This was the toll house, until it was found that people would pay more readily if there was a
    handle. Three machines stand along the wall, red, green and black, each with a glass belly full
    of wooden eggs. The floor is ankle deep in the halves. A card hangs by the kiosk.
  ]],
  exits = { west = "village/gate" },
  contents = { "gachapon/attendant", "gachapon/red", "gachapon/green", "gachapon/black" },
  stock = { "gachapon/token", "gachapon/florin" },
  details = {
    ["egg, eggs, belly, glass"] = "The one that you want is against the glass, and has faded.",
    ["floor, halves"] = "On Fridays they are swept up and paired off, not always happily.",
    ["handle, handles"] = "Each is worn to the shape of one more go.",
    kiosk = "It was built round Mrs Crank, with an inch to spare. Type 'list'.",
    card = "ONE TOKEN, ONE EGG. NO BLANKS. NO SHAKING. THE 'odds' ARE FREE.",
  },
  lines = { sold = "Mrs Crank slides it under the grille without dropping a stitch." },
}
