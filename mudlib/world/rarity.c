#include "world/rarity.h"

#include "base/words.h"
#include "core/figure.h"
#include "core/game.h"
#include "core/prose.h"
#include "object/variable.h"
#include "text/grammar.h"
#include "text/markup.h"

#include <ctype.h>
#include <string.h>

/* A property of the base of all things, so a thing leads to it, and an update replaces it. */
#define LADDER "__rarities"

enum { RARITY_LIMIT = 20, LONGEST_NAME = 20 };

static struct value ladder_of(const struct world *world)
{
    return blueprint_get(find_blueprint(world, THING_BASE), LADDER);
}

static int place_on(struct value ladder, const char *name)
{
    for (size_t i = 0; i < array_count(ladder); i++)
        if (words_equal(name, mapping_text(array_get(ladder, i), "name")))
            return (int)i;
    return NO_RARITY;
}

/* NIL for the lowest, which changes nothing. */
static struct value tier_named(const struct blueprint *blueprint, const char *name)
{
    struct value ladder = *name ? blueprint_get(blueprint, LADDER) : NIL;
    int place = place_on(ladder, name);
    return place > LOWEST_RARITY ? array_get(ladder, (size_t)place) : NIL;
}

const char *rarity_name(const struct world *world, int rarity)
{
    return mapping_text(array_get(ladder_of(world), (size_t)rarity), "name");
}

int rarity_find(const struct world *world, const char *name)
{
    return place_on(ladder_of(world), name);
}

int rarity_count(const struct world *world)
{
    return (int)array_count(ladder_of(world));
}

const char *rarity_list(struct arena *arena, const struct world *world, const char *conjunction)
{
    const char *names[RARITY_LIMIT];
    for (int i = 0; i < rarity_count(world); i++)
        names[i] = rarity_name(world, i);
    return grammar_list(arena, names, (size_t)rarity_count(world), conjunction);
}

int rarity_of(const struct object *thing)
{
    const char *name = object_text(thing, "rarity");
    int place = *name ? place_on(blueprint_get(thing->blueprint, LADDER), name) : NO_RARITY;
    return place == NO_RARITY ? LOWEST_RARITY : place;
}

const char *rarity_mark(struct tx *tx, const char *tier, const char *name)
{
    struct value found = *tier ? tier_named(find_blueprint(tx_world(tx), THING_BASE), tier) : NIL;
    if (found.type == VALUE_NIL)
        return name;
    return paint(tx, mapping_text(found, "colour"), "%s [%s]", name, mapping_text(found, "name"));
}

static int64_t scaled(int64_t base, const char *figure, struct value tier)
{
    bool is_power = strcmp(figure, "damage") == 0 || strcmp(figure, "armour") == 0;
    int64_t percent = tier.type == VALUE_NIL         ? 100
                      : is_power                     ? mapping_int(tier, "power")
                      : strcmp(figure, "worth") == 0 ? mapping_int(tier, "worth")
                                                     : 100;
    uint128 result = (uint128)greatest(base, 0) * (uint128)percent / 100;
    return result > INT64_MAX ? INT64_MAX : (int64_t)result;
}

int64_t figure_of(const struct object *thing, const char *figure)
{
    return scaled(object_int(thing, figure), figure,
                  tier_named(thing->blueprint, object_text(thing, "rarity")));
}

int64_t blueprint_figure(const struct blueprint *blueprint, const char *figure)
{
    return scaled(value_as_int(blueprint_get(blueprint, figure)), figure,
                  tier_named(blueprint, value_as_text(blueprint_get(blueprint, "rarity"))));
}

static void add_tier(struct value ladder, const char *name, const char *colour, int64_t power,
                     int64_t worth)
{
    struct value tier = mapping_new();
    mapping_set_take(tier, "name", string_new(name));
    mapping_set_take(tier, "colour", string_new(colour));
    mapping_set_take(tier, "power", value_int(power));
    mapping_set_take(tier, "worth", value_int(worth));
    array_push_take(ladder, tier);
}

static struct value start_ladder(struct world *world)
{
    mapping_set_take(find_blueprint(world, THING_BASE)->properties, LADDER, array_new());
    return ladder_of(world);
}

void rarities_define(struct world *world)
{
    struct value ladder = start_ladder(world);
    add_tier(ladder, "common", "", 100, 100);
    add_tier(ladder, "uncommon", GREEN, 115, 200);
    add_tier(ladder, "rare", CYAN, 135, 500);
    add_tier(ladder, "epic", MAGENTA, 160, 1200);
    add_tier(ladder, "legendary", YELLOW, 200, 3000);
}

static bool is_colour(const struct world *world, struct value value)
{
    (void)world;
    const char *text = value_as_text(value);
    if (*text == '#')
        return strlen(text) == strlen("#rrggbb") && !text[1 + strspn(text + 1, "0123456789abcdef")];
    return is_lower_case_word(text) &&
           words_listed("red green yellow blue magenta cyan white", text);
}

static const struct shape colour_shape = {
    "red, green, yellow, blue, magenta, cyan, white, or the likes of \"#ff8800\"", "string",
    is_colour, KEPT_AS_IT_IS};

FIGURE(power, 100, 1, 10000);
FIGURE(worth, 100, 1, 1000000);

const struct key rarity_keys[] = {
    {"colour", &colour_shape, .help = "Of the names of such things."},
    FIGURE_KEY(power, "Their damage and armour, as a % of what is declared."),
    FIGURE_KEY(worth, "Their worth, as a % of what is declared."),
    {0},
};

static const char *name_of(struct value entry)
{
    return value_as_text(entry.type == VALUE_STRING ? entry : list_item(entry, 0));
}

static bool check_tier(const struct declaration *declaration, struct value list, size_t index)
{
    struct value entry = array_get(list, index);
    const char *name = name_of(entry);
    if (!is_lower_case_word(name) || strlen(name) > LONGEST_NAME ||
        list_item(entry, 1).type != VALUE_NIL)
        return complain(declaration, *name ? name : "rarities",
                        "each of the 'rarities' has one name, of up to %d lower-case letters, as "
                        "in { \"rare\", colour = \"cyan\", power = 135, worth = 500 }",
                        LONGEST_NAME);
    for (size_t i = 0; i < index; i++)
        if (strcmp(name_of(array_get(list, i)), name) == 0)
            return complain(declaration, name, "'rarities' has '%s' twice", name);
    /* Every entry has the same keys, so it is the name that finds the line. */
    struct declaration near = *declaration;
    near.culprit = name;
    if (!check_fields(&near, entry, rarity_keys))
        return false;
    for (const struct key *key = rarity_keys; key->name; key++) {
        struct value value = mapping_get(entry, key->name);
        if (value.type != VALUE_NIL && index == LOWEST_RARITY)
            return complain(&near, NULL,
                            "the first of the 'rarities' is that of plain things, so it takes no "
                            "'%s'",
                            key->name);
        if (value.type != VALUE_NIL && !key->shape->fits(declared_in(declaration), value))
            return complain(&near, NULL, "in 'rarities', the '%s' of '%s' must be %s", key->name,
                            name, key->shape->words);
    }
    return true;
}

bool rarities_read(const struct declaration *declaration, struct value list, struct value unused)
{
    (void)unused;
    if (!array_count(list) || array_count(list) > RARITY_LIMIT)
        return complain(declaration, "rarities", "'rarities' must be a list of 1 to %d",
                        RARITY_LIMIT);
    for (size_t i = 0; i < array_count(list); i++)
        if (!check_tier(declaration, list, i))
            return false;
    return true;
}

static int64_t percent_in(struct value entry, const struct figure *figure)
{
    int64_t given = mapping_int(entry, figure->name);
    return given ? given : figure->fallback;
}

static const char *markup_for(struct arena *arena, const char *colour)
{
    char *code = arena_format(arena, "%%^%s%%^", colour);
    for (char *at = code; *colour != '#' && *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return *colour ? code : "";
}

void rarities_install(const struct declaration *declaration, struct value list)
{
    struct value ladder = start_ladder(declared_in(declaration));
    for (size_t i = 0; i < array_count(list); i++) {
        struct value entry = array_get(list, i);
        add_tier(ladder, name_of(entry),
                 markup_for(&declaration->source->loader->arena, mapping_text(entry, "colour")),
                 percent_in(entry, &power), percent_in(entry, &worth));
    }
}
