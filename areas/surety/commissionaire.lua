local TIP = 5

thing {
  short = "the commissionaire",
  names = { "sergeant", "man", "doorman" },
  here = "The commissionaire fills the doorway, with one hand curled behind his back.",
  long = "Six foot four of braid. His medals are for length of service, and so is his stomach.",
  fixed = true,
  can_leave = function(self, player, exit)
    if exit == "north" and not player.has_tipped then
      return links [[
        "Appointment?" says the commissionaire. Behind his back, five fingers open and close. You
        might 'give 5 gold to commissionaire'.
      ]]
    end
  end,
  on_talk = function(self, player)
    speak(self, player.has_tipped and "Mind the mat." or "I am not permitted to accept five gold.")
  end,
  on_pay = function(self, player, amount, currency)
    if player.has_tipped then
      refuse("\"Once is a courtesy,\" says the commissionaire. \"Twice is corruption.\"")
    elseif currency ~= "gold" or amount ~= TIP then
      refuse("\"That is not the sum that I am not permitted to accept,\" says the commissionaire.")
    end
    player.has_tipped = true
    speak(self, "Why, so you have. Any time you like.")
  end,
}
