-- Each has a name, a colour, and three scenes, which are two seconds apart.
local kinds = {
  { "a red rocket", "RED",
    "A rocket tears upward on a thread of sparks.",
    "It bursts into a red chrysanthemum as wide as the sky.",
    "The petals drift down, crackling like applause." },
  { "a golden fountain", "YELLOW",
    "A golden fountain clears its throat.",
    "It climbs higher than the rooftops, pouring out more gold than was ever minted.",
    "The last few coins of light wink out, unspent." },
  { "a green dragon", "GREEN",
    "Something green goes up with a shriek.",
    "It unfolds into a dragon, which circles twice, looking for somebody.",
    "The dragon sneezes, and is a cloud of emeralds." },
  { "a blue comet", "CYAN",
    "A blue comet sets off, in no hurry at all.",
    "It splits in three, and the three in nine, plaiting their tails.",
    "All nine go out together, with one enormous, satisfied thud." },
  { "a violet wheel", "MAGENTA",
    "A violet wheel wobbles into the air.",
    "It spins until it hums, flinging stars to every side.",
    "It slows, like a raffle drum, and stops on nobody's number." },
}

thing {
  short = "a firework",
  names = { "firework" },
  long = "The label says to light it outdoors, and then, in smaller letters, to run.",
  weight = 1,
  vars = { kind = 1 },
  on_light = function(self, player)
    if not environment(player).outdoors then
      refuse("Not indoors! Find some sky first.")
    end
    move_object(self, environment(player))
    self.fixed = true
    call_out(self, "show", 1, 1)
  end,
  -- A show that a restart cut short is over.
  restored = function(self)
    if self.fixed then
      destruct(self)
    end
  end,
  functions = {
    become = function(self, kind)
      self.kind = kind
      self.short = kinds[kind][1]
    end,
    show = function(self, scene)
      local kind, room = kinds[self.kind], environment(self)
      local text = "%^BOLD%^%^" .. kind[2] .. "%^" .. kind[2 + scene] .. "%^RESET%^"
      tell_room(room, text)
      tell_outdoors(room, "Fireworks, not far off! " .. text, 3)
      if scene < 3 then
        call_out(self, "show", 2, scene + 1)
      else
        destruct(self)
      end
    end,
  },
}
