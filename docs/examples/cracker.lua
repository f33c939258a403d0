-- Goes off ten seconds after it is lit, in the hand or on the floor.
effect "deaf" { short = "deafened", lasts = 180 }

thing {
  short = "a firecracker",
  vars = { is_fizzing = false },
  volatile = { "is_fizzing" },
  on_light = function(self, player)
    if self.is_fizzing then refuse("It is lit. Do something.") end
    self.is_fizzing = true
    act(player, "$N $vlight a firecracker.")
    call_out(self, "bang", 10)
  end,
  functions = {
    bang = function(self)
      local place = environment(self)
      destruct(self)
      if is_player(place) then
        act(place, "A firecracker goes off in $P hand.")
        add_effect(place, "deaf")
        hurt(place, 10)
      else
        tell_room(place, "BANG.")
      end
    end,
  },
}
