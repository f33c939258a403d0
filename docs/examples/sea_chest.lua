thing {
  short = "a sea chest",
  fixed = true,
  hidden = true,
  capacity = 20,
  closed = true,
  contents = { "examples/circlet" },
  can_open = function(self)
    if self.hidden then return "It is under the sand." end
  end,
}
