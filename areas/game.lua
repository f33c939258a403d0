-- The game as a whole. docs/game.md has all that can be said here.
game {
  name = "Tombola",
  start = "village/square",
  respawn = "village/healer",
  currencies = {
    { "gold", start = 50, aliases = { "coins", "coin" } },
    { "gems", one = "gem" },
    { "shells", one = "calle shell", many = "calle shells", aliases = { "shell" } },
  },
}
