local flavours = {
  { "a ruby potion", "cherries and struck matches" },
  { "an amber potion", "honey and old saddles" },
  { "a violet potion", "plums and distant thunder" },
  { "a green potion", "mint and wet slate" },
}

prize "potion" {
  weight = 1,
  worth = 6,
  amount = 40, -- about how many hit points it restores
  max_amount = 100000,
  configure = function(self)
    local flavour = choose(flavours)
    self.short = flavour[1]
    self.long = "A stoppered flask that smells of " .. flavour[2] .. ". You could 'drink' it."
    self.heals_hp = self.amount + random(0, self.amount // 4)
    self.heals_gp = (self.heals_hp + 1) // 2
  end,
}
