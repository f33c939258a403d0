room {
  short = "The hold",
  long = [[
    The cargo is all here, and all officially at the bottom of the sea: two hundred crates of
    barometers, every one of them pointing to Change. A hammock has been slung between the last two
    rows, and there is a tin of brass polish beside it.
  ]],
  dark = true,
  wild = true,
  reset_every = 240,
  exits = { up = { to = "margins/wreck", door = "deck hatch" } },
  contents = { "margins/purser" },
  details = {
    ["cargo, crate, crates, barometer, barometers"] = [[
      They could not have been landed in Surety anyway.
    ]],
    ["hammock, tin, polish"] = "He went down with the ship, which took about four feet.",
  },
}
