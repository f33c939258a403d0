-- Opens any door or chest, one time in three.
loot_table "lockpick" {
  { value = "opens", label = "the lock opens" },
  { value = "holds", label = "it holds", weight = 2 },
}

local function try(player, is_locked)
  if not is_locked then refuse("That is not locked.") end
  local opens = pick "lockpick" == "opens"
  act(player, opens and "$N $vpick the lock." or "$N $vfiddle with the lock, in vain.")
  return opens
end

thing {
  short = "a lockpick",
  odds = function() return "lockpick" end,
  actions = {
    jemmy = {
      syntax = "<something...>",
      run = function(_, player, args)
        local room = environment(player)
        local chest = present(args.something, room)
        if chest then
          chest.locked = not try(player, chest.locked)
        elseif try(player, door_state(room, args.something) == "locked") then
          set_door(room, args.something, "closed")
        end
      end,
    },
  },
}
