-- An exit whose far end depends on who takes it.
room {
  short = "The portal room",
  leads_to = { "examples/yard", "examples/lava" },
  exits = {
    south = "examples/yard",
    portal = {
      description = "Through the shimmer you can see either a yard or a fire.",
      to = function(_, player)
        return carrying(player, "examples/map") and "examples/yard" or "examples/lava"
      end,
    },
  },
}
