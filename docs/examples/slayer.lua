-- A weapon that does more to one kind of monster.
thing {
  short = "a ratting sword",
  details = { ["runes, rune"] = "They are a tally." },
  damage = 5,
  on_strike = function(self, foe)
    if inherits(blueprint_of(foe), "examples/rat") then
      act(foe, "The sword squeals with joy, and $N $vtake 30 more.")
      hurt(foe, 30, environment(self))
    end
  end,
}
