local flavours = {
  { "a ruby potion", "cherries and struck matches" },
  { "an amber potion", "honey and old saddles" },
  { "a violet potion", "plums and distant thunder" },
  { "a green potion", "mint and wet slate" },
}

-- More than the choices of the strongest potion, and a multiple of those of the usual one.
local STEPS = 27720

loot_table "potion-extra" {
  title = "A prize potion heals up to a quarter extra, and every whole amount is as likely",
  { value = 0, to = STEPS - 1, label = "the roll for it:" },
}

-- From 0 to `most`, all alike: so the steps that would not share out evenly are rolled again.
local function extra(most)
  local each = STEPS // (most + 1)
  local share
  repeat share = pick "potion-extra" // each until share <= most
  return share
end

prize "potion" {
  weight = 1,
  worth = 6,
  amount = 40, -- about how many hit points it restores
  max_amount = 100000,
  configure = function(self)
    local flavour = choose(flavours)
    self.short = flavour[1]
    self.long = "A stoppered flask that smells of " .. flavour[2] .. ". You could 'drink' it."
    self.heals_hp = self.amount + extra(self.amount // 4)
    self.heals_gp = (self.heals_hp + 1) // 2
  end,
  odds = function() return "potion-extra" end,
}
