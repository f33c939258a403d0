room {
  outdoors = true,
  details = {
    ["handrail, handrails, rail"] = "It runs through the whole town, including the level parts.",
  },
}
