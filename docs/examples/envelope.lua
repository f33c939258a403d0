-- Is sealed once, and shows ever after that it has been opened.
local looks = { new = "The flap is gummed.", sealed = "It is sealed.", torn = "It is torn open." }

thing {
  short = "an envelope",
  long = function(self) return looks[self.state] end,
  capacity = 3,
  closed = false,
  vars = { state = "new" },
  can_close = function(self)
    if self.state == "torn" then return "It will not stick again." end
  end,
  on_close = function(self) self.state = "sealed" end,
  on_open = function(self) self.state = "torn" end,
  can_put = function(_, _, thing)
    if not thing.text then return "It is only for papers." end
  end,
}
