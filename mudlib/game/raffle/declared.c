/* The raffles that areas declare. */
#include "raffle/private.h"

#include "raffle/raffle.h"

#include <inttypes.h>
#include <string.h>

static const struct key raffle_keys[] = {
    {"cost", .type = "integer", .help = "The price of a ticket.", .is_required = true},
    {"currency", .type = "string",
     .help = "What tickets are paid in; the game's first by default."},
    {"duration", .type = "string", .help = "Of a round, such as `45m` or `1d12h`."},
    {"draws", .type = "string",
     .help = "In place of `duration`: a time such as `every Friday 8pm` or `2030-03-22 20:00`."},
    {"opens", .type = "string",
     .help = "When sales begin, written like `draws`; at once by default."},
    {"title", .type = "string", .help = "A heading for the board."},
    {"about", .type = "string", .help = "A few sentences for the board."},
    {"limit", .type = "integer",
     .help = "The most tickets that one character may hold in a round."},
    {"stock", .type = "integer",
     .help = "The tickets in a round, which is drawn when they sell out."},
    {"level", .type = "integer", .help = "The least level of a buyer."},
    {"shop", .type = "string",
     .help = "The one room that sells it; by default, every raffle shop."},
    {"pool", .type = "string[]", .help = "Prizes, best first, each as `id[:amount][*weight]`.",
     .is_required = true},
    {"prizes", .type = "integer", .help = "How many places; 1 by default."},
    {"rollover", .type = "boolean", .help = "A pot that nobody wins joins the next one."},
    {"repeats", .type = "boolean", .help = "A new round follows each draw."},
    {"repeat", .type = "boolean", .help = "A wizard's spelling of `repeats`, which Lua reserves."},
    {0},
};

/* As a wizard would type it: a list has commas between its entries. */
static const char *as_typed(struct arena *arena, struct value value)
{
    if (value.type == VALUE_INT || value.type == VALUE_BOOL)
        return arena_format(arena, "%" PRId64, value.integer);
    if (value.type == VALUE_FLOAT)
        return arena_format(arena, "%g", value.real);
    struct buffer *text = arena_buffer(arena);
    for (size_t i = 0; i < array_count(value); i++)
        buffer_printf(text, "%s%s", i ? "," : "", as_typed(arena, array_get(value, i)));
    return value.type == VALUE_STRING ? value_as_text(value) : buffer_text(text);
}

static bool install_raffle(struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    struct value terms = mapping_new();
    array_push_take(loader->held, terms);
    struct error error;
    if (!check_fields(declaration, declaration->fields, raffle_keys))
        return false;
    MAPPING_EACH (pair, declaration->fields) {
        const char *key = value_as_text(pair->key);
        if (!terms_set(loader->world, terms, strcmp(key, "repeats") == 0 ? "repeat" : key,
                       as_typed(&loader->arena, pair->value), &error))
            return complain(declaration, key, "%s", error.text);
    }
    if (!raffle_name_check(declaration->name, &error) || !terms_check(terms, &error))
        return complain(declaration, NULL, "%s", error.text);
    return add_to_catalog_take(declaration, RAFFLE_CATALOG, value_retain(terms));
}

static const struct form forms[] = {{"Raffle", .keys = raffle_keys}, {0}};

const struct declarer raffle_declarers[] = {
    {"raffle", "string name, table terms",
     "Declares a raffle, which is started once and is then the wizards' to change.", "Raffle",
     forms, .install = install_raffle},
    {0},
};
