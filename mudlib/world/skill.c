#include "world/skill.h"

#include "core/prose.h"
#include "text/markup.h"
#include "world/speech.h"

#include <inttypes.h>

static const int64_t uses_per_level[] = {[ABILITY] = 10, [CRAFT] = 3};

struct var skills_of(struct object *player, enum skill_kind kind)
{
    return var_of(player, kind == ABILITY ? "abilities" : "crafts");
}

int64_t skill_cap(struct object *player, enum skill_kind kind, const char *name)
{
    return kind == CRAFT
               ? TOP_CRAFT_LEVEL
               : least(greatest(FIRST_ABILITY_CAP, field_int(var_of(player, "caps"), name)), 100);
}

void skill_raise_cap(struct tx *tx, struct object *player, const char *ability, int64_t cap)
{
    field_set_int(tx, var_of(player, "caps"), ability, cap);
}

int64_t skill_level(struct object *player, enum skill_kind kind, const char *name)
{
    return least(1 + greatest(0, field_int(skills_of(player, kind), name)) / uses_per_level[kind],
                 skill_cap(player, kind, name));
}

void skill_practise(struct tx *tx, struct object *player, enum skill_kind kind, const char *name)
{
    int64_t before = skill_level(player, kind, name);
    if (before == skill_cap(player, kind, name))
        return;
    field_set_int(tx, skills_of(player, kind), name, field_int(skills_of(player, kind), name) + 1);
    if (skill_level(player, kind, name) > before)
        tell(tx, player, "%s",
             paint(tx, GREEN, "You reach level %" PRId64 " in %s.", before + 1, name));
}
