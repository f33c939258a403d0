room {
  dark = true,
  wild = true,
  details = { ["wall, walls, rock, cave"] = "Cold, wet, and a great deal thicker than you are." },
}
