room {
  inherit = "bank/branch",
  short = "The Provident Bank",
  long = [[
    Mahogany, brass, and a hush like the inside of a cushion. The pens are chained to the counter
    and the counter is chained to the floor. Behind the grille a cashier waits to tell you your
    'balance', and a card sets out the rates of 'exchange'. Money that you 'deposit' here does not
    die with you.
  ]],
  exits = { west = "surety/parade" },
  rates = {
    { pay = 1, from = "gems", get = 8, to = "gold" },
    { pay = 1, from = "shells", get = 3, to = "gems" },
  },
  details = {
    ["pen, pens, counter, floor, chain"] = [[
      The floor is understood to be chained to something too.
    ]],
    ["grille, cashier"] = "You can see a cuff, and part of a disapproving ear.",
    ["card, rates"] = "They go one way only, like most things in a bank.",
  },
}
