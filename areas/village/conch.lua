local BREATH = 5 * 60

thing {
  short = "a homing conch",
  long = [[
    Pink-lipped, and as big as a loaf. Held to the ear, it sounds like the fountain in the square.
    'blow conch' takes you there, once in five minutes.
  ]],
  weight = 1,
  vars = { ready_at = 0 },
  actions = {
    blow = {
      help = "Blow the conch, and be carried home to the square.",
      run = function(self, player, text)
        local square = find_object("village/square")
        if environment(self) ~= player then
          refuse("You would have to pick it up first.")
        elseif environment(player) == square then
          refuse("You are in the square already.")
        elseif time() < self.ready_at and self.ready_at <= time() + BREATH then
          refuse("The conch is still getting its breath back.")
        end
        self.ready_at = time() + BREATH
        act(player, "$N $vblow one long note on a conch, and $vgo out like the tide.")
        tell_room(square, "The fountain coughs, and somebody is standing beside it.")
        move_object(player, square)
      end,
    },
  },
}
