-- Judges rates of exchange: no round trip, through any branches, may end with more than it began
-- with. A trip is a list of rates, each starting in the currency in which the one before it ends.
local MOST, DIGIT = 1000000000, 1000000000

-- As digits, lowest first, since a long trip's product outgrows a whole number.
local function product(factors)
  local digits = { 1 }
  for _, factor in ipairs(factors) do
    local carry = 0
    for i = 1, #digits do
      carry = carry + digits[i] * factor
      digits[i], carry = carry % DIGIT, carry // DIGIT
    end
    if carry > 0 then digits[#digits + 1] = carry end
  end
  return digits
end

-- Whether the one trip multiplies money by more than the other does. It is exact.
local function beats(trip, other)
  local left, right = {}, {}
  for i, rate in ipairs(trip) do left[i], right[i] = rate.get, rate.pay end
  for i, rate in ipairs(other) do left[#trip + i], right[#trip + i] = rate.pay, rate.get end
  left, right = product(left), product(right)
  if #left ~= #right then return #left > #right end
  for i = #left, 1, -1 do
    if left[i] ~= right[i] then return left[i] > right[i] end
  end
  return false
end

-- Bellman and Ford's search. A better trip to a currency that it has been through is a gain.
local function find_gain(rates)
  local best, has_changed = {}, true
  while has_changed do
    has_changed = false
    for _, rate in ipairs(rates) do
      local trip = { table.unpack(best[rate.from] or {}) }
      table.insert(trip, rate)
      if beats(trip, best[rate.to] or {}) then
        for i, step in ipairs(trip) do
          if step.from == rate.to then return { table.unpack(trip, i) } end
        end
        best[rate.to], has_changed = trip, true
      end
    end
  end
end

-- Only the best rate between two currencies matters.
local function add_rates(best, keys, branch)
  for _, rate in ipairs(keys.rates or {}) do
    local pair = rate.from .. " " .. rate.to
    local known = best[pair]
    if not known or rate.get * known.pay > known.get * rate.pay then
      best[pair] =
        { from = rate.from, to = rate.to, pay = rate.pay, get = rate.get, branch = branch }
    end
  end
end

local function mistake_in(rates)
  local seen = {}
  for i, rate in ipairs(rates) do
    local pair = rate.from .. " for " .. rate.to
    if math.min(rate.pay, rate.get) < 1 or math.max(rate.pay, rate.get) > MOST then
      return "'pay' and 'get' of entry " .. i .. " must be from 1 to 1,000,000,000"
    end
    if rate.from == rate.to then return "entry " .. i .. " changes " .. pair end
    for _, name in ipairs { rate.from, rate.to } do
      if name == "exp" or name == "turns" then return "'" .. name .. "' is not money" end
    end
    if seen[pair] then return "there are two rates of " .. pair end
    seen[pair] = true
  end
end

-- The `check` of a branch's `rates`.
return function(keys, others)
  if not keys.rates then return end
  local mistake = mistake_in(keys.rates)
  if mistake then return mistake end

  local best, rates, steps = {}, {}, {}
  add_rates(best, keys)
  for name, other in pairs(others) do add_rates(best, other, name) end
  for _, rate in pairs(best) do table.insert(rates, rate) end
  for i, rate in ipairs(find_gain(rates) or {}) do
    steps[i] = string.format("%d %s for %d %s %s", rate.pay, rate.from, rate.get, rate.to,
      rate.branch and "in " .. rate.branch .. ".lua" or "here")
  end
  return steps[1] and "a player could make money by changing " .. table.concat(steps, ", ")
end
