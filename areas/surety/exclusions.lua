-- The guild's terms, and what it teaches.
local guild = { LEVEL = 8, FEE = 100 }

function guild.has(player)
  return player.excluded == true
end

ability "fireball" {
  cost = 18,
  syntax = "at <loose> | [loose]",
  known = guild.has,
  help = [[
    For 18 GP, a ball of fire that cannot miss, does double damage, and leaves a monster burning.
    It can open a fight. Each level in it adds 3%.]],
  can_use = function(player, args)
    if not args.loose and not foe_of(player) then return "Throw it at what?" end
  end,
  run = function(player, args, level)
    if args.loose then attack(player, args.loose) end
    add_effect(foe_of(player), "burning")
    strike(player, 200 + 6 * (level - 1), "$N $vhurl a ball of uninsured fire at $T, for $S!")
  end,
}

ability "deluge" {
  cost = 14,
  syntax = "[something...]",
  known = guild.has,
  help = [[
    For 14 GP, soak your foe, which takes 8 off its attack for 12 seconds. Each level in it adds a
    second.]],
  can_use = function(player)
    if not foe_of(player) then return "Nothing is fighting you." end
  end,
  run = function(player, _, level)
    act(player, "$N $vbring down a private flood on $T.", "", foe_of(player))
    add_effect(foe_of(player), "sodden", 11 + level)
  end,
}

return guild
