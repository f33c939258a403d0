local function door(name) return { to = "vault/hall", door = name .. " door" } end

room {
  short = "The stable",
  reset_every = 90,
  contents = { "vault/mule" },
  exits = { south = door "oak", west = door "elm", north = door "ash", east = door "yew" },
}
