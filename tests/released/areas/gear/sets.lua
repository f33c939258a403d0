item_set "The Poacher's Sunday Best" {
  pieces = {
    "gear/poacher_hat", "gear/poacher_gaiters", "gear/poacher_coat", "gear/poacher_priest",
  },
  bonuses = { [2] = { armour = 1 }, [3] = { keen = 5 }, [4] = { damage = 2 } },
}
