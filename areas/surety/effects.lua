effect "courage" {
  short = "full of Dutch courage",
  lasts = 180,
  modifies = { damage = 4, armour = -2 },
  on_end = function(bearer) tell(bearer, "Your courage wears off, and leaves a taste of gin.") end,
}

effect "burning" {
  short = "burning",
  lasts = 7,
  every = 2,
  on_tick = function(bearer)
    act(bearer, "$N $vburn, for 4.")
    hurt(bearer, 4)
  end,
}

effect "sodden" { short = "sodden", lasts = 12, modifies = { damage = -8 } }

effect "ague" {
  short = "shaking with ague",
  lasts = 30,
  every = 5,
  modifies = { damage = -2 },
  on_tick = function(bearer)
    act(bearer, "$N $vshake with ague, for 3.")
    hurt(bearer, 3)
  end,
  on_end = function(bearer) tell(bearer, "The ague lets go of you.") end,
}

effect "red-tape" {
  short = "tangled in red tape",
  lasts = 10,
  modifies = { damage = -6 },
  on_end = function(bearer) tell(bearer, "You kick off the last of the red tape.") end,
}

effect "reinsured" {
  short = "reinsured",
  lasts = 16,
  modifies = { armour = 16 },
  on_end = function(bearer) act(bearer, "$P cover lapses.") end,
}
