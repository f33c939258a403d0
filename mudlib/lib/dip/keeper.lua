-- Keeps the way to the Lucky Dip where luckydiploc says, and gives out each day's tries.
local USUAL_STAND, USUAL_PLACE = "village/lucky_dip", "village/square"

-- The one that gets the way. Any other has a `leave` exit of its own.
local function find_stand()
  if inherits(USUAL_STAND, "dip/stand") then return find_object(USUAL_STAND) end
  for _, name in ipairs(heirs "dip/stand") do
    local stand = find_object(name)
    if stand and not (stand.exits and stand.exits.leave) then return stand end
  end
end

-- Why the way cannot be where the setting says, or nil.
local function misplaced(stand)
  local name = setting "luckydiploc"
  local place = find_object(name)
  if not place or place == stand or not inherits(name, "std/room") then
    return "luckydiploc must name a room other than the stand, such as " .. start_room()
      .. ", and '" .. name .. "' does not"
  end
end

local function open_way(self)
  local before = self.place and find_object(self.place)
  if before then set_exit(before, "dip") end
  self.place = nil

  local stand, name = find_stand(), setting "luckydiploc"
  if not stand then return end
  local problem = misplaced(stand)
  if problem and name ~= USUAL_PLACE then log(problem) end
  if problem then name = start_room() end
  local place = find_object(name)
  if not place then return end

  -- A signpost whose file is broken must not close the way.
  local signpost = stand.signpost and inherits(stand.signpost, "std/thing") and stand.signpost
  set_exit(place, "dip", blueprint_of(stand), signpost)
  set_exit(stand, "leave", name)
  self.place = name
end

daemon {
  volatile = { "place" },
  on_start = open_way,
  on_update = open_way,
  can_set = function(_, key)
    local problem = key == "luckydiploc" and setting(key) ~= USUAL_PLACE and misplaced(find_stand())
    return problem and problem .. "." or nil
  end,
  on_setting = function(self, key)
    if key == "luckydiploc" then open_way(self) end
  end,
  on_player_new_day = function(_, player) player.trytoday = 0 end,
}
