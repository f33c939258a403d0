/* What a purse can hold. economy/purse.h moves it. */
#pragma once

#include "object/object.h"

enum currency { GOLD, GEMS, SHELLS, TURNS, EXP, CURRENCIES };
/* In the ledger, coins that lie in a bag or on a floor are such as heap:gold#12. */
#define HEAP_PREFIX "heap:"

/* The variable that holds it: "gold". */
const char *currency_name(enum currency currency);
/* "calle shells". */
const char *currency_plural(enum currency currency);
/* The `names` of a heap of it. */
struct value currency_names_new(enum currency currency);
/* As people type it: "gem", "coins", "experience". */
bool currency_parse(const char *word, enum currency *currency);
/* "1 gem", "2,000 gold". */
const char *currency_amount(struct tx *tx, enum currency currency, int64_t amount);
/* Whether it is something that one can hand over. */
bool currency_is_tangible(enum currency currency);
/* As the ledger has it: heap:gold#12. */
const char *heap_account(struct tx *tx, const struct object *heap, enum currency currency);
