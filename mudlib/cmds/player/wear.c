/* wield, wear, remove and equipment. */
#include "std/command.h"
#include "std/gear.h"
#include "std/thing.h"
#include "text/table.h"

static bool is_spare_armour(const struct object *thing)
{
    return *gear_slot(thing) && !is_weapon(thing) && !gear_in(thing->environment, gear_slot(thing));
}

static bool wear_run(struct tx *tx, const struct order *order)
{
    struct matches matches = match_narrow(*order_matches(order, "item"), is_spare_armour);
    if (!matches.count)
        return refuse(tx, "You have nothing more to wear.");
    if (!*gear_slot(matches.things[0]))
        return refuse(tx, "You cannot wear %s.", thing_the(tx, matches.things[0]));
    if (is_weapon(matches.things[0]))
        return refuse(tx, "That is a weapon: " LINK("wield") " it.");
    /* Of several for one slot, the first stays on. */
    for (size_t i = 0; i < matches.count; i++)
        if (!matches.is_all || is_spare_armour(matches.things[i]))
            gear_put_on(tx, order->actor, matches.things[i]);
    return !tx_is_doomed(tx);
}

static bool wield_run(struct tx *tx, const struct order *order)
{
    struct object *thing = order_object(order, "item");
    if (!is_weapon(thing))
        return *gear_slot(thing) ? refuse(tx, "That is armour: " LINK("wear") " it.")
                                 : refuse(tx, "You cannot wield %s.", thing_the(tx, thing));
    return gear_put_on(tx, order->actor, thing);
}

static bool remove_run(struct tx *tx, const struct order *order)
{
    /* Of two alike, it is the one in use that is meant. */
    struct object *places[] = {order->actor, NULL};
    struct matches named = *order_matches(order, "item");
    if (!named.is_all && !is_worn(named.things[0]))
        named = match_things(tx, tx_format(tx, "all %s", order_text(order, "item")), places);
    named = match_narrow(named, is_worn);
    for (size_t i = 0; i < named.count; i++)
        gear_take_off(tx, order->actor, named.things[i]);
    return named.count || refuse(tx, "You are not using that.");
}

static bool equipment_run(struct tx *tx, const struct order *order)
{
    struct table *rows = table_new(tx_arena(tx), "lww", 2);
    INVENTORY_EACH (item, order->actor)
        if (is_worn(item))
            table_row(rows, gear_slot(item), thing_label(tx, item),
                      thing_figures(tx, item->blueprint, item));
    struct buffer *out = tx_buffer(tx);
    table_show(rows, out, session_screen(order->session));
    return session_list(tx, order->session,
                        out->length ? out->data : "You are not wielding or wearing anything.");
}

const struct command cmd_wield = {
    .name = "wield", .syntax = "<item>", .help = "Take up a weapon.", .run = wield_run};

const struct command cmd_wear = {
    .name = "wear", .syntax = "<item>", .help = "Put on armour, or 'wear all'.", .run = wear_run};

const struct command cmd_remove = {
    .name = "remove",
    .aliases = "unwield",
    .syntax = "<item>",
    .help = "Take off armour, or put away a weapon.",
    .run = remove_run,
};

const struct command cmd_equipment = {
    .name = "equipment",
    .aliases = "eq",
    .help = "List what you are wielding and wearing.",
    .run = equipment_run,
};
