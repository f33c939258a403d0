room {
  inherit = "cave/base",
  short = "The wyrm's door",
  long = [[
    The passage ends, to the south, at a round door of green bronze. It has no handle and no
    keyhole, only an ear, beautifully cast and about the size of a cartwheel. Words have been
    scratched above it with a claw: CALL THE NUMBER THAT SHOULD HAVE WON.
  ]],
  exits = { north = "cave/bridge", south = "lair/passage" },
  details = {
    ["door, bronze, handle, keyhole"] = "It has been slammed so often that the rock has a lip.",
    ear = "It is turned a little towards you. You could 'call' a number into it.",
    ["words, claw"] = "SHOULD is underlined to a depth of four inches.",
    passage = "The bridge is back to the north.",
  },
  actions = {
    call = {
      help = "Call a number to the door, as in 'call 7'.",
      run = function(self, player, text)
        local step, number = quest_step(player, "cup"), tonumber(text)
        if step > 3 then
          refuse("The door knows you now. Go south.")
        elseif step < 3 then
          refuse("The ear listens only to those who have been through the case with the auditor.")
        elseif not number then
          refuse("The ear is waiting for a number, in figures, as in 'call 7'.")
        elseif number == 412 then
          refuse("From deep in the rock comes a scream of rage. That is the one that did win.")
        elseif number ~= 413 then
          refuse("The ear droops. It is not that one.")
        end
        act(player, "$N $vcall a number, and the door lets out a long, contented sigh.")
        local counterfoil = carrying(player, "cave/counterfoil")
        if counterfoil then
          destruct(counterfoil)
        end
        quest_solve(player, "cup", 3)
      end,
    },
  },
}
