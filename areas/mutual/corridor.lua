room {
  inherit = "mutual/base",
  short = "The proper channels",
  long = [[
    A brown corridor, which you have the feeling of having been referred back to. Brass tubes run
    along the ceiling, gulping. To the west is the iron door of the archive, and the corridor bends
    northward toward the stairs. Enquiries is south, and will be again.
  ]],
  exits = {
    north = "mutual/stairs",
    south = "mutual/enquiries",
    west = {
      to = "mutual/archive",
      door = "iron door",
      closed = true,
      locked = true,
      key = "mutual/iron_key",
      description = "ARCHIVE, it says, and KEY WITH WATCHMAN.",
    },
  },
  contents = { "mutual/watchman" },
  details = {
    ["tube, tubes, ceiling"] = [[
      The same memorandum has been going round since the old Queen's time.
    ]],
    corridor = "There is a groove worn down each side, and none in the middle.",
  },
}
