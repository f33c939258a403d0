room {
  outdoors = true,
  wild = true,
  hunting = "near-forest",
  details = { ["tree, trees, forest"] = "Oak, ash and hazel, with things in them to 'hunt'." },
}
