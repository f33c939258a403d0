gachapon_globals {
  { "gachapon/token", weight = 1 },
  { "village/potion", weight = 1 },
  { "loot/gem", weight = 0.5 },
  { "gachapon/book_20", weight = mastery_book_20 },
  { "gachapon/book_30", weight = mastery_book_30 },
}
