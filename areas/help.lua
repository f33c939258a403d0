help "greeting" [[
    .-------------------------.
    )      T O M B O L A      (
    '-------------------------'

  Every chance is exact, and every draw can be checked.

  Type your name, or a new one to make a character.
]]

help "welcome" [[
  Welcome to {villagename}, {name}. You have 50 gold and a feeling that today is the day. Type
  'help start' if you would like to be shown around.
]]

help "start" [[
  Five minutes in {villagename}:

    dip          step up to Elias's stand
    small        try the small box
    leave        back to the square
    east         into the raffle shop
    read board   see what can be won
    buy 2 quick  two tickets
    tickets      your chances
    claim        collect, when you win

  The quick raffle is drawn every ten minutes. You need not be there, or even in the game: a prize
  waits for as long as it must. 'look' shows where you are, 'score' how you are doing, and 'help'
  everything else.
]]

help "raffles" [[
  Several raffles run at once, each with its own price, length and prizes. In the shop, 'read board'
  lists them, 'buy 5 weekly' enters one, and 'claim' collects what you have won.

  You may hold any number of tickets, but you win at most one prize in a round. If you won lately,
  your tickets in that raffle weigh less: half in the next round, then 3/4, 7/8, 15/16 and 31/32.
  The chance that the board shows you has all that in it.

  If a round is cancelled, you get back what you paid.
]]

help "dip" [[
  Elias gives everybody {tryallowed} tries a day. The 'small' box costs {cost} gold and the 'large'
  one {lcost}. A parcel holds a gem, 10 gold, a toy or a cookie, or now and then a rare calle shell.
  At the stand, 'odds' gives the exact chances.
]]

help "fairness" [[
  As a round starts, the server picks a secret seed, and puts its SHA-256 on the board: that is the
  commitment. At the end, the seed and the list of entries decide the winners, by a published rule.

  'proof weekly' prints the record, seed and all. Save it to a file and run 'tombola verify FILE',
  and compare the commitment with the one that you saw on the board. If both hold, the seed was
  fixed before any ticket was sold, and nobody drew again or edited the result.

  It cannot prove that the operator did not read the seed early, and then choose a last purchase or
  a moment to force the draw. The board marks a draw that was forced.
]]
