-- Sets every ferry and lift going, each in a transaction of its own so that each fails alone.
local function resume_all()
  for _, name in ipairs(heirs "travel/vehicle") do
    local vehicle = find_object(name)
    if vehicle then call_out(vehicle, "resume", 0) end
  end
end

daemon { on_start = resume_all, on_update = resume_all }
