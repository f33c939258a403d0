-- The world of the crash and power-loss tests: doors, effects, a bank, a daemon and containers.
game { start = "vault/hall" }

effect "blessed" { lasts = 86400, modifies = { max_hp = 10 } }

effect "taxed" {
  lasts = 30,
  on_end = function(bearer) take_currency(bearer, 1, "gold", "tax") end,
}
