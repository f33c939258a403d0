-- Takes down what is said in the room, and plays it back.
local LINES = 20

thing {
  short = "a recorder",
  long = "It has three buttons to 'press': record, stop and play.",
  vars = { is_on = false, tape = {} },
  on_hear = function(self, speaker, text)
    if self.is_on and #self.tape < LINES then
      table.insert(self.tape, speaker.short .. ": " .. text)
    end
  end,
  actions = {
    press = {
      syntax = "<button>",
      run = function(self, player, args)
        local button = string.lower(args.button)
        if button ~= "record" and button ~= "stop" and button ~= "play" then
          decline("The buttons are record, stop and play.")
        end
        act(player, "$N $vpress $S.", button)
        self.is_on = button == "record"
        if button == "record" then self.tape = {} end
        if button == "play" then
          for _, line in ipairs(self.tape) do tell(player, line) end
        end
      end,
    },
  },
}
