-- A room that goes to the stops that it is asked for, in the order of asking, and otherwise stands
-- open and does nothing. After a restart it is at its first stop.
local stops = require "travel/stops"

local function place_in(list, wanted)
  for place, each in ipairs(list) do
    if each == wanted then return place end
  end
end

-- The first of `calls` is where it is going, while it is between stops.
local function set_off(self)
  self.is_busy = #self.calls > 0
  if not self.is_busy then return end
  call_other(self, "depart", self.calls[1])
  call_out(self, "pull_in", self.travels_for)
end

local function open_at(self, stop)
  call_other(self, "arrive", stop)
  self.is_busy = true
  call_out(self, "set_off", self.stays_for)
end

local function pull_in(self) open_at(self, table.remove(self.calls, 1)) end

-- An update may have taken stops away. One that comes between stops ends the journey early.
local function resume(self)
  local route, calls = call_other(self, "route"), {}
  for _, stop in ipairs(self.calls) do
    if place_in(route, stop) then table.insert(calls, stop) end
  end
  local at = self.ways and self.ways.stop or table.remove(calls, 1)
  self.calls = calls
  remove_call_out(self, "pull_in")
  remove_call_out(self, "set_off")
  open_at(self, place_in(route, at) and at or route[1])
  self.is_busy = #calls > 0
  if not self.is_busy then remove_call_out(self, "set_off") end
end

local function send(self, player, stop)
  if self.ways and self.ways.stop == stop then
    return tell(player, line_of(self, "there_already", { name = stops.name_of(self) }))
  end
  tell(player, line_of(self, "called"))
  if not place_in(self.calls, stop) then table.insert(self.calls, stop) end
  if not self.is_busy then set_off(self) end
end

local function buttons(self)
  local text = line_of(self, "buttons")
  for number, stop in ipairs(call_other(self, "route")) do
    text = text .. "\n  " .. number .. ". " .. stops.name_of(find_object(stop))
  end
  return text
end

command "call" {
  syntax = "[something...]",
  help = "Call a lift to where you are, if it stops there.",
  run = function(player)
    local here = environment(player)
    local lifts = stops.vehicles_near(player, "travel/lift")
    if #lifts == 0 or place_in(lifts, here) then decline("There is no lift to call here.") end
    for _, lift in ipairs(lifts) do send(lift, player, blueprint_of(here)) end
  end,
}

room {
  inherit = "travel/vehicle",
  stays_for = 8,
  travels_for = 5,
  way_in = "in",
  vars = { calls = {}, is_busy = false },
  volatile = { "calls", "is_busy" },
  lines = {
    buttons = "You can 'press N' for any of these:",
    called = "Somewhere out of sight, something heavy takes note.",
    there_already = "{name} is there already, and standing open.",
    seen_arriving = "{name} arrives, and opens.",
    seen_leaving = "{name} closes, and goes about its business.",
  },

  extra_look = buttons,
  functions = { resume = resume, set_off = set_off, pull_in = pull_in },

  actions = {
    press = {
      syntax = "<n> | button <n>",
      aliases = { "push" },
      help = "Send the lift to the stop with that number.",
      where = "in a lift",
      run = function(self, player, args)
        send(self, player, call_other(self, "route")[args.n] or refuse(buttons(self)))
      end,
    },
  },
}
