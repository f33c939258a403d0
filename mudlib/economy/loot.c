#include "economy/loot.h"

#include "core/game.h"
#include "object/variable.h"
#include "rules/pick.h"

static uint128 total_of(const struct loot_part *part)
{
    return part->count ? part->sums[part->count - 1] : 0;
}

static void add_to(struct loot_part *part, const struct loot_entry *entry)
{
    part->entries[part->count] = entry;
    part->sums[part->count] = total_of(part) + entry->weight;
    part->count++;
}

struct loot_table *loot_new(struct world *world, const char *name, const struct loot_entry *entries,
                            size_t count, const struct pity *pity)
{
    struct arena *arena = &world->game->areas.lasting;
    struct loot_table *table = arena_alloc(arena, sizeof *table);
    struct loot_part *parts[] = {&table->all, &table->rare, &table->common};
    table->name = arena_text(arena, name);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        parts[i]->entries = arena_alloc(arena, count * sizeof(struct loot_entry *));
        parts[i]->sums = arena_alloc(arena, count * sizeof(uint128));
    }
    for (size_t i = 0; i < count; i++) {
        add_to(&table->all, &entries[i]);
        add_to(entries[i].is_rare ? &table->rare : &table->common, &entries[i]);
        const struct loot_table *nested = entries[i].nested;
        bool is_value = entries[i].value.type != VALUE_NIL;
        table->has_values |= nested ? nested->has_values : is_value;
        table->has_things |= nested ? nested->has_things : entries[i].id && !is_value;
        if (nested)
            table->depth = (int)greatest(table->depth, nested->depth + 1);
    }
    table->has_pity = pity != NULL;
    table->pity = pity ? *pity : (struct pity){0};
    table->pity.rare = total_of(&table->rare);
    table->pity.total = total_of(&table->all);
    return table;
}

void loot_register(struct world *world, struct loot_table *table)
{
    dict_set(&world->game->areas.loot_tables, table->name, table);
}

struct loot_table *loot_find(const struct world *world, const char *name)
{
    return dict_get(&world->game->areas.loot_tables, name);
}

struct loot_table *loot_need(struct tx *tx, const char *name)
{
    struct loot_table *table = loot_find(tx_world(tx), name);
    if (!table)
        tx_fault(tx, "there is no loot table '%s'", name);
    else if (table->has_values)
        tx_fault(tx, "'%s' " HAS_VALUES, name);
    return table && !table->has_values ? table : NULL;
}

static struct drop roll_part(const struct loot_part *part, struct stream *dice)
{
    const struct loot_entry *entry = part->entries[pick_by_sums(dice, part->sums, part->count)];
    struct drop drop = {0};
    if (entry->nested)
        drop = loot_roll(entry->nested, dice);
    else if (entry->id)
        drop = (struct drop){
            entry->id, .quantity = entry->minimum == entry->maximum
                                       ? entry->minimum
                                       : stream_between(dice, entry->minimum, entry->maximum)};
    if (entry->value.type != VALUE_NIL)
        drop.value = entry->minimum == entry->maximum ? entry->value : value_int(drop.quantity);
    drop.is_rare = entry->is_rare;
    return drop;
}

struct drop loot_roll(const struct loot_table *table, struct stream *dice)
{
    return roll_part(&table->all, dice);
}

struct drop loot_roll_after(const struct loot_table *table, int64_t misses, struct stream *dice)
{
    if (!table->has_pity)
        return loot_roll(table, dice);
    bool is_rare =
        stream_below(dice, pity_whole(&table->pity)) < pity_part(&table->pity, misses + 1);
    return roll_part(is_rare ? &table->rare : &table->common, dice);
}

int64_t loot_misses(struct object *player, const struct loot_table *table)
{
    return least(greatest(field_int(var_of(player, "misses"), table->name), 0), PITY_LIMIT);
}

struct drop loot_roll_for(struct tx *tx, struct object *player, const struct loot_table *table)
{
    if (table->has_values) {
        tx_fault(tx, "'%s' " HAS_VALUES, table->name);
        return (struct drop){0};
    }
    int64_t misses = loot_misses(player, table);
    struct drop drop = loot_roll_after(table, misses, tx_dice(tx));
    if (table->has_pity)
        field_set_take(tx, var_of(player, "misses"), table->name,
                       drop.is_rare ? NIL : value_int(misses + 1));
    return drop;
}
