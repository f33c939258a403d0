-- A place where something grows or is dug. Each player has their own turn at each, and a level in
-- its craft that brings a rising chance of a second roll.
local PERCENT_PER_LEVEL, TOP_LEVEL = 2, 25
local LONGEST_WAIT, CLOCK_TOLERANCE = 2147483647, 90 * 60

local function second_chance(node, player)
  return PERCENT_PER_LEVEL * craft_level(player, node.craft)
end

local function name_of(thing)
  return type(thing.short) == "function" and call_other(thing, "short") or thing.short
end

local function find_node(room, phrase)
  if not is_lit(room) then refuse("It is too dark to find any 'thing to harvest' here.") end
  local first, names, seen = nil, {}, {}
  for _, thing in ipairs(all_inventory(room)) do
    if inherits(blueprint_of(thing), "harvest/node") and (not phrase or answers_to(thing, phrase))
    then
      local name = name_of(thing) or "something"
      if not seen[name] then table.insert(names, name) end
      first, seen[name] = first or thing, true
    end
  end
  if not first then refuse("You see no '" .. (phrase or "thing to harvest") .. "' here.") end
  if #names > 1 then
    local last = table.remove(names)
    refuse("Which do you mean: " .. table.concat(names, ", ") .. " or " .. last .. "?")
  end
  return first
end

local function take_turn(node, player)
  local place = blueprint_of(node) .. " in " .. blueprint_of(environment(player))
  local regrows = math.min(node.regrows, LONGEST_WAIT)
  player.harvested = player.harvested or {}
  local left = (player.harvested[place] or 0) - time()
  -- A wait much longer than a whole regrowth was set by a clock that was ahead.
  if left > 0 and left <= regrows + CLOCK_TOLERANCE then
    refuse("There is nothing more for you there for another " .. duration(left) .. ".")
  end
  player.harvested[place] = time() + regrows
end

local function harvest(_, player, args)
  local node = find_node(environment(player), args.something)
  if foe_of(player) then refuse("You have your hands full already.") end
  take_turn(node, player)
  check_rolls(player, node.yields, 2)

  act_for_others(player, "$N sets to work on $T.", nil, node)
  local line = line_of(node, "harvest")
  if line ~= "" then tell(player, line) end
  -- What is gathered may do away with the node.
  local yields, craft, reason = node.yields, node.craft, blueprint_of(node)
  local has_second = random(1, 100) <= second_chance(node, player)
  roll(player, yields, reason, "You gather")
  if has_second then roll(player, yields, reason, "A practised eye also finds") end
  practise(player, craft)
end

thing {
  fixed = true,
  keys = {
    yields = {
      type = "string",
      refers_to = "loot table",
      help = "The loot table that `harvest` rolls.",
    },
    craft = {
      type = "word",
      default = "foraging",
      help = "The craft in which harvesting it is practice.",
    },
    regrows = {
      type = "count",
      default = 300,
      help = "Seconds until the same player may harvest it again.",
    },
  },

  odds = function(self, player)
    if not player then
      local note = string.format(
        "Each level in %s adds %d%% to the chance of a second roll, to at most %d%%.",
        self.craft, PERCENT_PER_LEVEL, PERCENT_PER_LEVEL * TOP_LEVEL)
      return { { self.yields, note = note, section = "Harvests" } }
    end
    local note = string.format(
      "At level %d in %s, your chance of a second roll is %d%%. "
        .. "It grows by %d%% a level, to at most %d%%.",
      craft_level(player, self.craft), self.craft, second_chance(self, player),
      PERCENT_PER_LEVEL, PERCENT_PER_LEVEL * TOP_LEVEL)
    return { { self.yields, note = note } }
  end,

  actions = {
    harvest = {
      aliases = { "gather" },
      syntax = "[something...]",
      help = [[
        Gather from a bush, a vein or the like. Practice brings extra finds; see 'odds' and
        'skills'.]],
      where = "where something grows or can be dug",
      run = harvest,
    },
  },
}
