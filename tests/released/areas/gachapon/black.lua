-- Of the global items it keeps only the books, and makes them twenty times as heavy.

gachapon {
  short = "the black machine",
  here = "The black machine stands a little apart, and takes a college florin.",
  long = [[
    SELF-IMPROVEMENT, it says, in small capitals. It is the likeliest place in the county to come by
    a book, and it will not serve anybody below level 5.
  ]],
  gachItem = 101,
  level = 5,
  items = {
    { 113, weight = 12, qty = { maximum = 2 } },
    { "village/cordial", weight = 3 },
    { 114, weight = 2 },
    { 115, weight = 0.5 },
  },
  globalItemWeightModifier = function(item)
    if item.weight > mastery_book_20 then
      return item_discard
    end
    item.weight = item.weight * 20
    return item_keep
  end,
  lines = { pull = "The machine clears its throat, considers your case, and awards an egg." },
}
