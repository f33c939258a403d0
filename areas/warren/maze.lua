-- The daily challenge. This one room stands for every chamber: the maze is worked out from the
-- day's code at each command, and a player's place in it is in a variable of their own.
--
-- A run is { code, at, steps, found, opened }. `warren_run` is the day's one rewarded run, which is
-- kept when the player leaves. `warren_replay` stands in for it until they are back on the bank.

local SIDE, CACHES = 4, 3
local CELLS = SIDE * SIDE
local BANK = "warren/bank"

local WAYS = {
  { name = "north", x = 0, y = -1, back = "south" },
  { name = "east", x = 1, y = 0, back = "west" },
  { name = "south", x = 0, y = 1, back = "north" },
  { name = "west", x = -1, y = 0, back = "east" },
}

local CHAMBERS = {
  "A root comes through the roof here, thinks better of it, and goes back.",
  "This chamber is lined with fur, and you feel that you should have knocked.",
  "The pointed ends of a row of carrots hang from the ceiling.",
  "A drip falls into a lost thimble, which is nearly full.",
  "Half a Roman pavement shows half a Roman.",
  "The sand here is red, and most of it is now in your collar.",
  "A mole has come through the wall by mistake, and is pretending to be a stone.",
  "Somebody's ferret has left its collar here, and gone over to the other side.",
  "The bottom of a fence post stands in the middle, like a pillar in a crypt.",
  "Glow-worms have been arranged round the walls in order of brightness.",
  "The floor is all snail shells, and there is no crossing it privately.",
  "A very old rabbit sits here, counting something, and starts again.",
  "The roof is so low that you go through as a letter does.",
  "A white flint sticks out at the height of your head. You have found it.",
  "There is a cricket ball here, which is still being looked for.",
  "A whole lettuce stands on a ledge, apparently as an ornament.",
}

local FINDS = {
  { id = "loot/coin", weight = 10, least = 3, most = 8, many = "gold" },
  { id = "gachapon/marble", weight = 3, least = 2, most = 4, many = "glass marbles" },
  { id = "gachapon/ginger_beer", weight = 3, one = "a ginger beer" },
  { id = "village/torch", weight = 2, one = "a torch" },
  { id = "village/potion", weight = 1, one = "a plain potion" },
  { id = "harvest/truffle", weight = 1, one = "a truffle" },
}

local entries, finds_by_id = { title = "A cache in the Warren" }, {}
for at, find in ipairs(FINDS) do
  local qty = { minimum = find.least or 1, maximum = find.most or 1 }
  entries[at] = { find.id, weight = find.weight, qty = qty }
  finds_by_id[find.id] = find
end

loot_table "warren-cache" (entries)

local function position(cell)
  return (cell - 1) % SIDE, (cell - 1) // SIDE
end

local function beside(cell, way)
  local x, y = position(cell)
  x, y = x + way.x, y + way.y
  return x >= 0 and x < SIDE and y >= 0 and y < SIDE and y * SIDE + x + 1 or nil
end

local function shuffled_cells(below)
  local cells = {}
  for cell = 1, CELLS do
    table.insert(cells, below(cell) + 1, cell)
  end
  return cells
end

-- Each tunnel joins a chamber that is dug to one that is not, so there is just one way between any
-- two. Half the time it goes on from the newest, which gives both long passages and forks.
local function dig(code)
  local below = seeded(code, "tunnels")
  local start = below(CELLS) + 1
  local maze = { start = start, heart = start, tunnels = { [start] = {} }, caches = {} }
  local depth, open = { [start] = 0 }, { start }
  while #open > 0 do
    local at = below(2) == 0 and #open or below(#open) + 1
    local cell, choices = open[at], {}
    for _, way in ipairs(WAYS) do
      local other = beside(cell, way)
      if other and not depth[other] then
        table.insert(choices, way)
      end
    end
    if #choices == 0 then
      table.remove(open, at)
    else
      local way = choices[below(#choices) + 1]
      local other = beside(cell, way)
      maze.tunnels[cell][way.name] = other
      maze.tunnels[other] = { [way.back] = cell }
      depth[other] = depth[cell] + 1
      maze.heart = depth[other] > depth[maze.heart] and other or maze.heart
      table.insert(open, other)
    end
  end
  local hidden = 0
  for _, cell in ipairs(shuffled_cells(seeded(code, "caches"))) do
    if hidden < CACHES and cell ~= start and cell ~= maze.heart then
      hidden = hidden + 1
      maze.caches[cell] = hidden
    end
  end
  maze.caches[maze.heart] = CACHES + 1
  maze.chambers = shuffled_cells(seeded(code, "chambers"))
  return maze
end

-- `opened` has a bit for each cache.
local function is_opened(run, cache)
  return run.opened & (1 << cache) ~= 0
end

local function keep(player, run)
  player[player.warren_replay and "warren_replay" or "warren_run"] = run
end

-- The player's run, as a table that may be changed; its maze; and whether it has only now begun.
local function run_of(player)
  local replay = player.warren_replay
  local code = replay and replay.code or call_other(find_object(BANK), "todays_code")
  local old, maze = replay or player.warren_run, dig(code)
  local run = { code = code, at = maze.start, steps = 0, found = 0, opened = 0 }
  if not old or old.code ~= code or not old.at then
    keep(player, run)
    return run, maze, true
  end
  for key, value in pairs(old) do
    run[key] = value
  end
  return run, maze, false
end

local function warmth(run, maze)
  local x, y = position(run.at)
  local heart_x, heart_y = position(maze.heart)
  local distance = math.abs(x - heart_x) + math.abs(y - heart_y)
  return ({ "hot", "warm", "cool" })[distance] or "cold"
end

local function show(player, run, maze)
  local cache, names = maze.caches[run.at], {}
  if run.at == maze.heart then
    tell(player, "This is %^BOLD%^the heart of the warren%^RESET%^, as round and warm as a loaf.")
  else
    tell(player, CHAMBERS[maze.chambers[run.at]] .. " The sand is " .. warmth(run, maze) .. ".")
  end
  if cache and is_opened(run, cache) then
    tell(player, "There is a biscuit tin here, which you have emptied.")
  elseif cache then
    tell(player, links "There is %^YELLOW%^a biscuit tin%^RESET%^ here, to 'open'.")
  end
  for _, way in ipairs(WAYS) do
    if maze.tunnels[run.at][way.name] then
      table.insert(names, way.name)
    end
  end
  tell(player, "Tunnels: " .. table.concat(names, ", ") .. ". Steps: " .. commas(run.steps) .. ".")
end

-- An action for a run in progress. If the day has turned, it begins the new day's run instead.
local function in_run(action)
  return function(self, player, text)
    local run, maze, is_new = run_of(player)
    if not is_new then
      return action(player, run, maze, text)
    end
    tell(player, [[
      It is a new day, and the night shift comes through like a mill race. When the sand settles you
      are at the start of a different warren.
    ]])
    show(player, run, maze)
  end
end

local function reach_heart(player, run)
  local found = "You have found the heart in " .. commas(run.steps) .. " steps"
  if player.warren_replay then
    tell(player, found .. ". A replay is not scored.")
    return
  end
  local score = { name = player.short, steps = run.steps }
  local place = call_other(find_object(BANK), "add_score", score)
  tell(player, found .. (place and ", which is number " .. place .. " on the scoreboard." or "."))
  tell(player, links "Nobody is counting now. Look for the other tins, or go 'up'.")
end

local function walk(player, run, maze, name)
  run.at = maze.tunnels[run.at][name] or refuse("There is no tunnel " .. name .. " from here.")
  local is_finish = run.found == 0 and run.at == maze.heart
  if run.found == 0 then
    run.steps = run.steps + 1
    run.found = is_finish and 1 or 0
  end
  keep(player, run)
  show(player, run, maze)
  if is_finish then
    reach_heart(player, run)
  end
end

-- What cannot be carried undoes all of this, so the tin stays shut with the same thing in it.
local function open_tin(player, run, maze)
  local cache = maze.caches[run.at] or refuse("There is nothing here to open.")
  if is_opened(run, cache) then
    refuse("You have had what was in it.")
  end
  run.opened = run.opened | (1 << cache)
  keep(player, run)
  local id, qty, name = "gachapon/token", 1, "a brass token"
  if run.at ~= maze.heart then
    local drop = seeded_roll("warren-cache", run.code, "cache " .. cache)
    local find = finds_by_id[drop.id]
    id, qty, name = drop.id, drop.qty, find.one or drop.qty .. " " .. find.many
  end
  if player.warren_replay then
    tell(player, "There is only a note, to say that on the day it held " .. name .. ".")
    return
  end
  tell(player, "You open the tin, and take out " .. name .. ".")
  if id == "loot/coin" then
    give_currency(player, qty, "gold", "warren")
    return
  end
  for _ = 1, qty do
    clone_object(id, player)
  end
end

local look = in_run(function(player, run, maze, text)
  if text ~= "" and text ~= "here" and text ~= "around" then
    refuse(links "By this light you will have to 'examine' it.")
  end
  show(player, run, maze)
end)

local actions = {
  look = look,
  l = look,
  exits = look,
  open = { help = "Open a biscuit tin, in the warren.", run = in_run(open_tin) },
}

local ways_by_word = {}
for _, way in ipairs(WAYS) do
  for _, word in ipairs { way.name, string.sub(way.name, 1, 1) } do
    ways_by_word[word] = way.name
    actions[word] = in_run(function(player, run, maze) walk(player, run, maze, way.name) end)
  end
end

local function leave(self, player)
  act(player, "$N $vtug the rope, and $vgo up feet first.")
  tell_room(find_object(BANK), "The windlass creaks, and draws up " .. player.short .. ".")
  move_object(player, find_object(BANK))
end

local go_along = in_run(walk)

actions.go = function(self, player, text)
  local word = string.lower(text)
  if word == "up" or word == "u" then
    return leave(self, player)
  end
  go_along(self, player, ways_by_word[word] or refuse("Go north, east, south, west or up."))
end

room {
  short = "In the warren",
  long = [[
    You are on your hands and knees, by the light of glow-worms, with a rope round one ankle. Every
    sound in the warren comes to every part of it. The sand is warmer the nearer you are to the
    heart, though the tunnels take their own view. Wherever you are, 'up' gets you out.
  ]],
  exits = { up = BANK },
  details = {
    ["rope, ankle"] = "It goes back the way you came, and so to the windlass.",
    ["sand, tunnel, tunnels"] = "Freshly dug, and signed all over with small feet.",
    ["worm, worms, light"] = "They are paid in lettuce.",
    ["tin, tins"] = "The rabbits keep their finds in them. If there is one here, 'open' it.",
  },
  on_enter = function(self, player)
    local run, maze, is_new = run_of(player)
    if player.warren_replay then
      tell(player, "This is a replay of " .. run.code .. ", without reward or score.")
    elseif not is_new then
      tell(player, "You take up today's run where you left it.")
    end
    show(player, run, maze)
  end,
  actions = actions,
}
