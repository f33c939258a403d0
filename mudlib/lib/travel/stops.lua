-- What a player can learn of the ferries and lifts where they are.
local stops = {}

function stops.name_of(room)
  return type(room.short) == "function" and call_other(room, "short") or room.short
end

-- The rooms of that base that the player is in, or at a stop of.
function stops.vehicles_near(player, base)
  local here, found = blueprint_of(environment(player)), {}
  for _, name in ipairs(heirs(base)) do
    local vehicle, is_near = find_object(name), name == here
    for _, stop in ipairs(vehicle and vehicle.stops or {}) do is_near = is_near or stop == here end
    if is_near then table.insert(found, vehicle) end
  end
  return found
end

return stops
