-- A disease that spreads to whoever is in the room.
effect "cold" {
  short = "full of cold",
  lasts = 900,
  every = 30,
  modifies = { damage = -2 },
  on_start = function(bearer) tell(bearer, "Your throat begins to tickle.") end,
  on_tick = function(bearer)
    act(bearer, "$N $vsneeze.")
    for _, other in ipairs(all_inventory(environment(bearer))) do
      if other ~= bearer and is_player(other) and not has_effect(other, "cold") then
        add_effect(other, "cold")
      end
    end
  end,
  on_end = function(bearer) tell(bearer, "You can breathe again.") end,
}
