room {
  inherit = "lair/base",
  short = "The passage of complaints",
  long = [[
    Candles burn here in niches, so that visitors can read the walls. Every inch is scratched with
    letters to the raffle committee, none of them sent. There is a side chamber to the east. From
    the south comes a hot wind and a low voice, going over it all again.
  ]],
  exits = { north = "cave/door", east = "lair/study", south = "lair/hall" },
  details = {
    ["candle, candles, niches"] = "Birthday candles, thousands of them. Somebody else's.",
    ["wall, walls, letter, letters"] = "The early ones begin 'Sirs'. The late ones just begin.",
    chamber = "Beads are clicking in there.",
    ["wind, voice"] = "\"...after YOU, madam, I said. After YOU...\" This is the place to rest.",
  },
  can_enter = function(self, player)
    if quest_step(player, "cup") <= 3 then
      return "The bronze door stays shut. Its ear is waiting for you to 'call' a number."
    end
  end,
}
