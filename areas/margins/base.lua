room {
  outdoors = true,
  wild = true,
  hunting = "margins",
  reset_every = 150,
  details = {
    ["mist, fog"] = "It is accurate to about a yard.",
    ["mud, marsh, ground"] = "It is land, to the nearest whole number.",
  },
}
