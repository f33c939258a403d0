quest "bell" {
  title = "The silent bell",
  order = 1,
  steps = {
    {
      text = "Ask the sexton, in the chapel, why the bell is silent.",
      hint = "The chapel is three steps north of the square. There, 'talk sexton'.",
    },
    {
      text = "Find out what has happened in the belfry.",
      hint = "Go 'up' from the chapel, and 'search'.",
    },
    {
      text = "Follow the thieves to their tree, and get the clapper back.",
      hint = "From the square, go south three times and east once. Then 'climb oak'.",
    },
    {
      text = "Bring the clapper to the sexton.",
      hint = "In the chapel, 'give clapper to sexton'. If you have lost it, climb the oak again.",
    },
    { text = "Ring the bell.", hint = "In the chapel, 'pull rope'." },
  },
  reward = { gold = 40, exp = 80 },
}

quest "bees" {
  title = "No honey, no mead",
  order = 2,
  steps = {
    {
      text = "Ask the landlady of the Even Chance what is worrying her.",
      hint = "The inn is north and then east of the square. There, 'talk landlady'.",
    },
    {
      text = "Look in on Hob Skepper, the beekeeper, beyond the ford.",
      hint = "From the square, go south five times and east once. Then 'talk hob'.",
    },
    {
      text = "Put an end to the boar that wrecks the hives.",
      hint = "Its wallow is south and then east of Hob. Go armed and rested, and 'smite' it.",
    },
    {
      text = "Ask Hob how to fetch his swarm, and bring it down.",
      hint = "Talk to Hob for a pan. From him go west three times, to the lime, and 'bang pan'.",
    },
    {
      text = "Carry the swarm home to Hob.",
      hint = "At the hives, 'give swarm to hob'. If it has flown, bang the pan at the lime again.",
    },
  },
  reward = { gold = 80, exp = 200, gems = 2 },
}

quest "cup" {
  title = "The sore loser",
  order = 3,
  steps = {
    {
      text = "Ask Miss Tally, in the raffle shop, whether the books balance.",
      hint = "The raffle shop is east of the square. There, 'talk tally'.",
    },
    {
      text = "Find the auditor who went into the cave.",
      hint = "Take a torch. From the cave mouth go down, south, west, south, and 'talk carry'.",
    },
    {
      text = "Open the wyrm's door.",
      hint = "It is south of the stone bridge. The wyrm held one more than 412, so 'call 413'.",
    },
    {
      text = "Settle the Grudge.",
      hint = "It is two steps south of the door. Be level 4 or 5, with full armour and potions.",
    },
    {
      text = "Find the Jubilee Cup, and bring it to Miss Tally.",
      hint = "'search' the hoard, south of the wyrm. In the raffle shop, 'give cup to tally'.",
    },
  },
  reward = { gold = 150, exp = 500, shells = 1 },
}

quest "presumed" {
  title = "Presumed dead",
  order = 4,
  steps = {
    {
      text = "Take the ferry from the jetty to Surety, and find who is in need there.",
      hint = "Be level 8 or more. He is on the quay, where you land. 'talk tontine'.",
    },
    {
      text = "Ask about Mr Tontine at the Provident Mutual.",
      hint = "At the steps, 'give 5 gold to commissionaire'. Inside, 'ask clerk about tontine'.",
    },
    {
      text = "Get into the archive, and read the small print.",
      hint = "The watchman has the key. In the archive, 'read policy', go down, and 'read clause'.",
    },
    {
      text = "Put the Actuary on the floor.",
      hint = "Upstairs. Be level 13, with draughts and fireballs; 'toss' when he starts a sum.",
    },
    {
      text = "Strike Mr Tontine's death out of the Register.",
      hint = "The Actuary's key opens the strongroom, north of him. There, 'strike'.",
    },
    { text = "Tell Mr Tontine that he is alive.", hint = "On the quay, 'talk tontine'." },
  },
  reward = { gold = 300, exp = 900, gems = 3, shells = 1 },
}
