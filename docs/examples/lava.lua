-- Burns whoever stays, and swallows what they drop.
room {
  short = "The lava cave",
  exits = { up = "examples/yard" },
  on_enter = function(self) set_heart_beat(self, true) end,
  heart_beat = function(self)
    local is_anybody = false
    for _, each in ipairs(all_inventory(self)) do
      if is_player(each) then
        is_anybody = true
        act(each, "$N $vscorch.")
        hurt(each, 5)
      end
    end
    set_heart_beat(self, is_anybody)
  end,
  on_thing_dropped = function(self, _, thing)
    tell_room(self, "The lava closes over " .. thing.short .. ".")
    destruct(thing)
  end,
}
