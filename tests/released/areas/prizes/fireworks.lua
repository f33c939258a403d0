prize "fireworks" {
  short = "a bag of fireworks",
  long = "Stout brown paper, stamped THIS WAY UP on both ends. Go outdoors, and 'light firework'.",
  capacity = 6,
  weight = 1,
  configure = function(self)
    for kind = 1, 5 do
      call_other(clone_object("prizes/firework", self), "become", kind)
    end
  end,
}
