room {
  outdoors = true,
  short = "Exclusion Alley",
  long = [[
    No handrail comes here. The walls lean, the cobbles are loose, and a slate slides off a roof
    now and then for the pleasure of it. Chalked over a scorched cellar hatch are the words FIRE,
    FLOOD AND ACTS OF GOD, and under them, smaller, TUESDAYS. The alley runs out northward into
    mist.
  ]],
  exits = {
    north = "margins/sluice",
    east = "surety/circus",
    down = {
      to = "surety/guild",
      door = "cellar hatch",
      closed = true,
      description = "It is warm to the touch, and dripping. You could 'open hatch'.",
    },
  },
  details = {
    ["wall, walls, cobbles, slate, roof"] = "None of it is covered. It looks ten years younger.",
    ["words, chalk"] = "They are from page forty of every policy in town.",
    mist = "That way are the Margins, where the town puts what it has rounded off.",
  },
}
