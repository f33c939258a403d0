-- The game as a whole. Every key is optional, and docs/game.md has the rest.
-- After a change to any file here, type `update all` in the game.
game {
  name = "Far Station",
  start = "station/dock", -- a room is named by its file: station/dock.lua
  currencies = { { "credits", one = "credit", start = 100 } },
}

-- Shown to whoever connects.
help "greeting" [[
  Far Station. Last stop before nothing in particular.

  Type your name, or a new one to make a character.
]]

-- Shown once, to a new character.
help "welcome" [[
  Welcome aboard, {name}. Your connection is late, and you have 100 credits to pass the time with.
  Try 'east'.
]]
