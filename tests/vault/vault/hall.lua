local function door(name) return { to = "vault/stable", door = name .. " door" } end

local function collect(player, amount)
  call_other(find_object("vault/almoner"), "collect", { player.name, amount })
end

-- Each change costs a coin, so that half of one shows.
local function toll(_, player) collect(player, 1) end

room {
  inherit = "bank/branch",
  short = "The hall",
  reset_every = 90,
  contents = { "vault/chest" },
  exits = { north = door "oak", east = door "elm", south = door "ash", west = door "yew" },
  rates = { { pay = 20, from = "gold", get = 1, to = "gems" } },
  on_open = toll,
  on_close = toll,
  actions = {
    tithe = {
      syntax = "<n>",
      run = function(_, player, args) collect(player, args.n) end,
    },
    pray = function(self, player)
      if not remove_effect(player, "blessed") then add_effect(player, "blessed") end
      toll(self, player)
    end,
    declare = function(_, player) add_effect(player, "taxed") end,
    carve = function(_, player)
      clone_object("vault/token", player).short = "a token of " .. player.name
    end,
    whistle = function(self) move_object(present("mule", find_object("vault/stable")), self) end,
  },
}
