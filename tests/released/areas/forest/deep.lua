room {
  inherit = "forest/near",
  hunting = "deep-forest",
  details = { ["tree, trees, forest"] = "Older on this side of the ford, and less civil." },
}
