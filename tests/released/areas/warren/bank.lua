-- The way into the daily challenge, and the keeper of its codes and scores.
--
-- A day's code is its number, some random letters and two more that check them. It is the seed of
-- that day's maze, so it is not shown until the day is over.

local LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
local SECRET, CHECK = 10, 2
local WEEK, PLACES = 7, 10

local function letters(count, below)
  local text = ""
  for _ = 1, count do
    local at = below(#LETTERS) + 1
    text = text .. string.sub(LETTERS, at, at)
  end
  return text
end

local function code_of(day, secret)
  local stem = string.format("%d-%s", day, secret)
  return stem .. letters(CHECK, seeded(stem, "check"))
end

-- The day that a code is for, and whether its letters hold; nil if it has not a code's shape.
local function read_code(code)
  local dash = string.find(code, "-")
  local day = dash and dash <= 10 and math.tointeger(tonumber(string.sub(code, 1, dash - 1)) or 0.5)
  if not day or #code ~= dash + SECRET + CHECK then
    return nil
  end
  for at = dash + 1, #code do
    if not string.find(LETTERS, string.sub(code, at, at)) then
      return nil
    end
  end
  return day, code == code_of(day, string.sub(code, dash + 1, dash + SECRET))
end

-- A clock that is put back must not bring a day's rewards round again.
local function this_day(self)
  return math.max(today(), self.day)
end

local function steps(count)
  return commas(count) .. (count == 1 and " step" or " steps")
end

local function write_scores(self, lines)
  local scores = self.day == this_day(self) and self.scores or {}
  if #scores == 0 then
    table.insert(lines, "Nobody has found the heart today.")
    return
  end
  table.insert(lines, "Fewest steps to the heart today:")
  for place, score in ipairs(scores) do
    table.insert(lines, string.format("  %2d. %-20s  %s", place, score.name, steps(score.steps)))
  end
end

local function write_codes(self, lines)
  local heading = "\nPast days, to 'replay':"
  for _, past in ipairs(self.codes) do
    local age = this_day(self) - past.day
    if age >= 1 and age <= WEEK then
      local when = age == 1 and "yesterday" or age .. " days ago"
      if heading then
        table.insert(lines, heading)
        heading = nil
      end
      table.insert(lines, string.format("  %-10s  %s", when, past.code))
    end
  end
end

room {
  short = "The warren bank",
  long = [[
    A sandy bank, with a hole in it that would take a person who did not mind. The rabbits dig the
    whole warren afresh every night, and nobody has liked to ask why. A windlass stands over the
    hole, so that those who go down can be fetched up, and a scoreboard leans on the gorse.
  ]],
  outdoors = true,
  saved = true,
  exits = { east = "forest/edge", down = "warren/maze" },
  leads_to = { "warren/maze" },
  contents = { "warren/scoreboard" },
  details = {
    ["bank, sand, gorse"] = "Most of it was somewhere else yesterday.",
    ["hole, warren"] = "Go 'down' to try today's. 'help challenge' has the rules.",
    ["rabbit, rabbits"] = "One is asleep by the hole, with sand on its nose, like a night porter.",
    ["windlass, rope"] = "The rope has a loop for your ankle. It is not a dignified way home.",
  },
  vars = { day = 0, codes = {}, scores = {} },
  on_enter = function(self, player)
    player.warren_replay = false
  end,
  functions = {
    todays_code = function(self)
      if self.day < today() or #self.codes == 0 then
        local day = this_day(self)
        local secret = letters(SECRET, function(n) return random(0, n - 1) end)
        local codes = { { day = day, code = code_of(day, secret) } }
        for _, past in ipairs(self.codes) do
          if day - past.day <= WEEK then
            table.insert(codes, past)
          end
        end
        self.day, self.codes, self.scores = day, codes, {}
      end
      return self.codes[1].code
    end,
    -- Of two equal scores, the earlier stays above.
    add_score = function(self, score)
      local scores, place = {}, 1
      for at, other in ipairs(self.scores) do
        scores[at] = other
        if other.steps <= score.steps then
          place = at + 1
        end
      end
      table.insert(scores, place, score)
      scores[PLACES + 1] = nil
      self.scores = scores
      return place <= PLACES and place or nil
    end,
    board_text = function(self)
      local lines = { "%^BOLD%^THE WARREN, day " .. this_day(self) .. "%^RESET%^" }
      write_scores(self, lines)
      write_codes(self, lines)
      return table.concat(lines, "\n")
    end,
  },
  actions = {
    replay = {
      help = "At the warren, 'replay CODE' runs a past day's maze again, without reward or score.",
      run = function(self, player, text)
        local code = string.upper(text)
        local day, holds = read_code(code)
        if not day then
          refuse("That is not a code. 'read scoreboard' for the last week's, and 'replay CODE'.")
        elseif day == this_day(self) then
          refuse("There is no rehearsing today's warren. Go 'down', and it counts.")
        elseif day > this_day(self) then
          refuse("The rabbits have not dug that one yet.")
        elseif not holds then
          refuse("The rabbits remember no such warren. Check the letters.")
        end
        player.warren_replay = { code = code }
        act(player, "$N $vread out a code, $vwait for the digging to stop, and $vgo down the hole.")
        move_object(player, find_object("warren/maze"))
      end,
    },
  },
}
