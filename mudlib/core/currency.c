#include "core/currency.h"

#include "base/words.h"
#include "core/game.h"
#include "text/grammar.h"

#include <string.h>

/* A property of the players' base, so that an update replaces it with the areas that it suits. It
 * is an array of arrays, by `enum currency` and `enum column`. */
#define TABLE "__currencies"

enum column { NAME, ONE, MANY, START, WORDS, COLUMNS };

static const struct {
    const char *name, *one, *many, *aliases[2];
    int64_t start;
} defaults[] = {
    {"exp", "experience", "experience", .aliases = {"xp"}},
    {"turns", "turn", "turns", .start = 0},
    {DEFAULT_CURRENCY, "gold", "gold", {"coins", "coin"}, 50},
    {"gems", "gem", "gems", .start = 0},
    {"shells", "calle shell", "calle shells", .aliases = {"shell"}},
};

static struct value table_of(const struct world *world)
{
    return blueprint_get(find_blueprint(world, PLAYER_BASE), TABLE);
}

static struct value cell(struct value table, enum currency currency, enum column column)
{
    return array_get(array_get(table, currency), column);
}

static bool has_word(struct value words, const char *word)
{
    for (size_t i = 0; i < array_count(words); i++)
        if (words_equal(word, value_as_text(array_get(words, i))))
            return true;
    return false;
}

static void add_word(struct value words, const char *word)
{
    if (!has_word(words, word))
        array_push_take(words, string_new(word));
}

struct value currency_words_new(const struct currency_terms *terms)
{
    struct value words = array_new();
    add_word(words, terms->name);
    add_word(words, terms->one);
    add_word(words, terms->many);
    for (size_t i = 0; i < array_count(terms->aliases); i++)
        add_word(words, value_as_text(array_get(terms->aliases, i)));
    return words;
}

void currencies_add(struct world *world, const struct currency_terms *terms)
{
    struct value row[COLUMNS] = {string_new(terms->name), string_new(terms->one),
                                 string_new(terms->many), value_int(terms->start),
                                 currency_words_new(terms)};
    array_push_take(table_of(world), array_new_take(row, COLUMNS));
}

static void start_table(struct world *world, size_t count)
{
    mapping_set_take(find_blueprint(world, PLAYER_BASE)->properties, TABLE, array_new());
    for (size_t i = 0; i < count; i++) {
        struct currency_terms terms = {defaults[i].name, defaults[i].one, defaults[i].many,
                                       defaults[i].start, array_new()};
        for (size_t k = 0; k < COUNT_OF(defaults[i].aliases) && defaults[i].aliases[k]; k++)
            add_word(terms.aliases, defaults[i].aliases[k]);
        currencies_add(world, &terms);
        value_release(terms.aliases);
    }
}

void currencies_clear(struct world *world)
{
    start_table(world, FIRST_MONEY);
}

void currencies_set_defaults(struct world *world)
{
    start_table(world, COUNT_OF(defaults));
}

enum currency currencies_end(const struct world *world)
{
    return (enum currency)array_count(table_of(world));
}

const char *currencies_list(struct arena *arena, const struct world *world, enum currency first)
{
    const char *names[CURRENCIES];
    size_t count = 0;
    for (enum currency each = first; each < currencies_end(world); each++)
        names[count++] = currency_name(world, each);
    return grammar_list(arena, names, count, "or");
}

const char *currency_name(const struct world *world, enum currency currency)
{
    return value_as_text(cell(table_of(world), currency, NAME));
}

const char *currency_name_for(const struct object *player, enum currency currency)
{
    return value_as_text(cell(blueprint_get(player->blueprint, TABLE), currency, NAME));
}

struct currency_terms currency_terms(const struct world *world, enum currency currency)
{
    struct value table = table_of(world);
    return (struct currency_terms){
        value_as_text(cell(table, currency, NAME)), value_as_text(cell(table, currency, ONE)),
        value_as_text(cell(table, currency, MANY)), value_as_int(cell(table, currency, START)),
        cell(table, currency, WORDS)};
}

bool currency_parse(const struct world *world, const char *word, enum currency *currency)
{
    struct value table = *word ? table_of(world) : NIL;
    for (enum currency each = EXP; each < array_count(table); each++) {
        if (has_word(cell(table, each, WORDS), word)) {
            *currency = each;
            return true;
        }
    }
    return false;
}

bool currency_find(const struct world *world, const char *name, enum currency *currency)
{
    struct value table = table_of(world);
    for (enum currency each = EXP; each < array_count(table); each++) {
        if (strcmp(name, value_as_text(cell(table, each, NAME))) == 0) {
            *currency = each;
            return true;
        }
    }
    return false;
}

const char *currency_amount(struct tx *tx, enum currency currency, int64_t amount)
{
    return tx_format(
        tx, "%s %s", grammar_number(tx_arena(tx), amount),
        value_as_text(cell(table_of(tx_world(tx)), currency, amount == 1 ? ONE : MANY)));
}

const char *currency_named_amount(struct tx *tx, const char *name, int64_t amount)
{
    enum currency currency;
    return currency_find(tx_world(tx), name, &currency)
               ? currency_amount(tx, currency, amount)
               : tx_format(tx, "%s %s", grammar_number(tx_arena(tx), amount), name);
}

bool currency_is_tangible(enum currency currency)
{
    return currency >= FIRST_MONEY;
}

const char *default_currency_name(const char *word)
{
    for (size_t i = 0; *word && i < COUNT_OF(defaults); i++) {
        const char *words[] = {defaults[i].name, defaults[i].one, defaults[i].many,
                               defaults[i].aliases[0], defaults[i].aliases[1]};
        for (size_t k = 0; k < COUNT_OF(words); k++)
            if (words[k] && words_equal(word, words[k]))
                return defaults[i].name;
    }
    return NULL;
}

bool purse_has_name(struct value variables, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(defaults); i++)
        if (strcmp(name, defaults[i].name) == 0)
            return true;
    return mapping_int(mapping_get(variables, PURSE_NAMES), name);
}
