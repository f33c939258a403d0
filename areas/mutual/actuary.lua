local FORECAST_EVERY, FORECAST_DAMAGE = 5, 45

-- He warns two rounds ahead, which is time enough to toss a coin.
local function forecast(self, foe)
  self.rounds = self.rounds + 1
  local beat = self.rounds % FORECAST_EVERY
  if beat == FORECAST_EVERY - 2 then
    self.is_reckoning = true
    act(self, links "$N $vflick a bead, and $vbegin to work out where $T will be. 'toss' a coin!",
      "", foe)
  elseif beat == 0 and self.is_reckoning then
    self.is_reckoning = false
    act(self, "$N $vswing a ledger at an empty place, and $T arrive in it, for $S!",
      tostring(FORECAST_DAMAGE), foe)
    hurt(foe, FORECAST_DAMAGE, self)
  end
end

monster {
  short = "the Actuary",
  names = { "man" },
  here = "The Actuary looks at his watch. You are four seconds late.",
  long = [[
    A long grey man like a column of figures. He bears you no ill will. He has simply seen how this
    comes out, in the great majority of cases.
  ]],
  max_hp = 560,
  damage = 32,
  armour = 6,
  exp = 600,
  attack = "rule",
  loot = "actuary",
  carries = { "mutual/steel_key" },
  vars = { rounds = 0, is_reckoning = false, has_reinsured = false },
  replies = {
    ["tontine, albert"] = [[
      Mr Tontine died at seventy-four. What he has done since is his own affair.
    ]],
    default = "I knew that you would ask that.",
  },
  on_round = forecast,
  on_hit = function(self)
    local is_low = self.hp * 2 < self.max_hp
    if is_low and not self.has_reinsured then
      act(self, "$N $vsign something, and your blows begin to land on a firm in another town.")
      add_effect(self, "reinsured")
    end
    self.has_reinsured = is_low
  end,
  on_death = function(self, player)
    if not player then return end
    tell(player, [[
      "One in nine thousand," says the Actuary, from the floor. "Well. It had to be somebody." He
      sounds almost refreshed.
    ]])
    quest_solve(player, "presumed", 4)
  end,
  actions = {
    toss = {
      help = "Toss a coin, and go whichever way it says.",
      aliases = { "flip" },
      run = function(self, player)
        if not self.is_reckoning then refuse("You toss a coin. He had allowed for that.") end
        self.is_reckoning = false
        act(player, "$N $vtoss a coin and $vjump the way it falls. $T loses his place.", "", self)
      end,
    },
  },
}
