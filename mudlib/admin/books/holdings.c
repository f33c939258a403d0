#include "base/words.h"
#include "books/books.h"
#include "core/currency.h"
#include "economy/account.h"
#include "raffle/raffle.h"
#include "store/entry.h"
#include "store/ledger.h"
#include "world/coins.h"
#include "world/custody.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PLAYERS "players/"
#define ROOMS "rooms/"
#define PRIZES "prizes/"

struct holdings holdings_new(void)
{
    return (struct holdings){.balances = mapping_new(), .unknown = mapping_new()};
}

void holdings_free(struct holdings *holdings)
{
    value_release(holdings->balances);
    value_release(holdings->unknown);
}

static void add_heaps(struct holdings *holdings, struct arena *arena, const char *holder,
                      const struct image *container)
{
    const struct image *thing;
    TAILQ_FOREACH (thing, &container->contents, sibling) {
        const char *currency = mapping_text(thing->variables, "currency");
        if (*currency && !mapping_int(thing->variables, PLACED))
            balances_add(holdings->balances, holder, coins_account(arena, currency, thing->id),
                         greatest(0, mapping_int(thing->variables, "amount")));
        add_heaps(holdings, arena, holder, thing);
    }
}

static void add_holder(struct holdings *holdings, const char *file, const struct image *image)
{
    struct arena arena = {0};
    const char *path = strchr(file, '/') + 1,
               *name = arena_copy(&arena, path, strlen(path) - strlen(".o"));
    MAPPING_EACH (pair, words_start_with(file, PLAYERS) ? image->variables : NIL)
        if (purse_has_name(image->variables, value_as_text(pair->key)))
            balances_add(holdings->balances, name, value_as_text(pair->key),
                         value_as_int(pair->value));
    add_heaps(holdings, &arena, name, image);
    arena_free(&arena);
}

void holdings_add(struct holdings *holdings, const char *file, const struct image *image)
{
    if (!image)
        mapping_set_take(holdings->unknown, file, value_int(1));
    else if (strcmp(file, RAFFLE_FILE) == 0)
        raffle_holdings(image->variables, holdings->balances);
    else if (strcmp(file, ACCOUNTS_FILE) == 0)
        accounts_holdings(image->variables, holdings->balances);
    else if (strcmp(file, BOOKS_FILE) == 0)
        holdings->heaps_from = (uint64_t)mapping_int(image->variables, HEAPS_FROM);
    else if (words_start_with(file, PRIZES))
        raffle_prize_holdings(file, image, holdings->balances);
    else if (words_start_with(file, PLAYERS) || words_start_with(file, ROOMS))
        add_holder(holdings, file, image);
}

bool holdings_read(struct holdings *holdings, struct archive *archive, struct error *error)
{
    struct names files = {0};
    bool fine = archive_list(archive, "players", &files, error) &&
                archive_list(archive, "rooms", &files, error) &&
                archive_list(archive, "prizes", &files, error);
    names_add_take(&files, alloc_text(RAFFLE_FILE));
    names_add_take(&files, alloc_text(ACCOUNTS_FILE));
    names_add_take(&files, alloc_text(BOOKS_FILE));
    for (size_t i = 0; fine && i < files.count; i++) {
        struct loaded loaded = archive_load(archive, files.items[i]);
        if (loaded.status != LOAD_MISSING)
            holdings_add(holdings, files.items[i], loaded.image);
        image_free(loaded.image);
    }
    names_free(&files);
    return fine;
}

static bool was_read(const struct holdings *holdings, const char *folder, const char *who)
{
    char *file = alloc_format("%s%s.o", folder, who);
    bool known = !mapping_int(holdings->unknown, file);
    free(file);
    return known;
}

/* Of the ledger's accounts, only a currency's is a bare word. */
static bool is_known(const struct holdings *holdings, const char *who, const char *what)
{
    if (words_start_with(who, PRIZES) && !was_read(holdings, "", who))
        return false;
    if (is_lower_case_word(what))
        return was_read(holdings, PLAYERS, who);
    if (words_start_with(what, ACCOUNT_PREFIX))
        return !mapping_int(holdings->unknown, ACCOUNTS_FILE);
    if (!words_start_with(what, HEAP_PREFIX))
        return !mapping_int(holdings->unknown, RAFFLE_FILE);
    const char *hash = strrchr(what, '#');
    return hash && holdings->heaps_from && strtoull(hash + 1, NULL, 10) >= holdings->heaps_from &&
           was_read(holdings, PLAYERS, who) && was_read(holdings, ROOMS, who);
}

void books_compare(const struct holdings *holdings, struct value booked,
                   void (*found)(void *context, struct difference difference), void *context)
{
    const struct value sides[] = {holdings->balances, booked};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        MAPPING_EACH (kind, sides[side]) {
            MAPPING_EACH (holder, kind->value) {
                struct difference each = {value_as_text(holder->key), value_as_text(kind->key), 0,
                                          0};
                each.held = balances_get(sides[0], each.who, each.what);
                each.booked = balances_get(sides[1], each.who, each.what);
                bool is_new = side == 0 || !each.held;
                if (is_new && each.held != each.booked && is_known(holdings, each.who, each.what))
                    found(context, each);
            }
        }
    }
}

static void note_break(void *context, struct difference difference)
{
    error_set(context,
              "it opens with %" PRId64 " %s for %s, but the file before it closes with %" PRId64,
              difference.held, difference.what, difference.who, difference.booked);
}

/* If the file `follows` the balances, they must be those that it opens with. */
static bool add_file(const char *name, char *text, bool follows, uint64_t heaps_from,
                     struct value balances, struct error *error)
{
    struct entry_reader reader = {0};
    reader.rest = text;
    struct holdings opening = {.balances = follows ? mapping_new() : value_retain(balances),
                               .heaps_from = heaps_from};
    struct entry entry;
    bool has_entry;
    while ((has_entry = entry_next(&reader, &entry)) && entry_is_opening(&entry))
        balances_add(opening.balances, entry.who, entry.what, entry.amount);
    struct error broken = {""};
    books_compare(&opening, balances, note_break, &broken);
    holdings_free(&opening);
    for (; has_entry; has_entry = entry_next(&reader, &entry))
        balances_add(balances, entry.who, entry.what, entry.amount);
    if (reader.first_bad_line)
        return error_set(error, "%s:%zu is damaged: it is not an entry", name,
                         reader.first_bad_line);
    return !*broken.text || error_set(error, "%s does not follow on: %s", name, broken.text);
}

bool books_add_up(const struct archive *archive, bool whole, uint64_t heaps_from,
                  struct value balances, struct error *error)
{
    const struct ledger *ledger = archive_ledger(archive);
    uint64_t newest = ledger_newest_file(ledger),
             oldest = whole ? ledger_oldest_file(ledger) : newest;
    bool fine = true;
    for (uint64_t file = oldest; fine && file <= newest; file++) {
        struct buffer text = {0};
        struct ledger_name name = ledger_name(file);
        fine = disk_check(ledger_read(ledger, file, &text), "read", name.text, error) &&
               add_file(name.text, text.data, file > oldest, heaps_from, balances, error);
        buffer_free(&text);
    }
    return fine;
}
