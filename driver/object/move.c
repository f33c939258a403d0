/* Environments and inventories. */
#include "private.h"

#include "store/image.h"

struct relinking {
    struct object *object, *environment, *previous;
};

struct flag_change {
    bool *flag, before;
};

static void unlink_object(struct object *object)
{
    struct object *environment = object->environment;
    if (!environment)
        return;

    for (struct object *outer = environment; outer; outer = outer->environment)
        outer->holds -= 1 + object->holds;
    *(object->previous ? &object->previous->next : &environment->first) = object->next;
    *(object->next ? &object->next->previous : &environment->last) = object->previous;
    object->environment = object->previous = object->next = NULL;
}

static void link_after(struct object *object, struct object *environment, struct object *previous)
{
    if (!environment)
        return;

    for (struct object *outer = environment; outer; outer = outer->environment)
        outer->holds += 1 + object->holds;
    object->environment = environment;
    object->previous = previous;
    object->next = previous ? previous->next : environment->first;
    *(previous ? &previous->next : &environment->first) = object;
    *(object->next ? &object->next->previous : &environment->last) = object;
}

static void undo_relinking(struct tx *tx, void *data)
{
    (void)tx;
    const struct relinking *before = data;
    unlink_object(before->object);
    link_after(before->object, before->environment, before->previous);
}

void object_relink(struct tx *tx, struct object *object, struct object *environment)
{
    struct relinking *before = tx_effect(tx, sizeof *before, NULL, undo_relinking);
    *before = (struct relinking){object, object->environment, object->previous};
    tx_touch(tx, object, NULL);
    unlink_object(object);
    link_after(object, environment, environment ? environment->last : NULL);
    tx_touch(tx, object, NULL);
}

static void undo_flag_change(struct tx *tx, void *data)
{
    (void)tx;
    const struct flag_change *change = data;
    *change->flag = change->before;
}

static void set_flag(struct tx *tx, bool *flag, bool value)
{
    if (*flag == value)
        return;
    struct flag_change *change = tx_effect(tx, sizeof *change, NULL, undo_flag_change);
    *change = (struct flag_change){flag, *flag};
    *flag = value;
}

bool object_holds(const struct object *outer, const struct object *inner)
{
    while (inner && inner != outer)
        inner = inner->environment;
    return inner != NULL;
}

static int64_t depth_of(const struct object *object)
{
    return object->environment ? 1 + depth_of(object->environment) : 0;
}

static int64_t height_of(const struct object *object)
{
    int64_t height = 0;
    INVENTORY_EACH (item, object)
        height = greatest(height, 1 + height_of(item));
    return height;
}

static bool move(struct tx *tx, struct object *object, struct object *destination, bool transient)
{
    if (object->destructed || destination->destructed)
        return tx_fault(tx, "cannot move %s into %s: one of them has been destructed",
                        object_name(tx, object), object_name(tx, destination));
    if (object_holds(object, destination))
        return refuse(tx, "Nothing can go inside itself.");
    if (depth_of(destination) + 1 + height_of(object) > NESTING_LIMIT)
        return refuse(tx, "Things cannot be packed more than %d deep.", NESTING_LIMIT);
    journal_departure(tx, object);
    object_relink(tx, object, destination);
    set_flag(tx, &object->transient, transient);
    journal_arrival(tx, object);
    return true;
}

bool move_object(struct tx *tx, struct object *object, struct object *destination)
{
    return move(tx, object, destination, false);
}

bool place_object(struct tx *tx, struct object *object, struct object *destination)
{
    return move(tx, object, destination, true);
}
