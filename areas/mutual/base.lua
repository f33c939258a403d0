room {
  wild = true,
  reset_every = 180,
  details = { ["linoleum, floor"] = "Brown, and polished to the colour of a cough." },
}
