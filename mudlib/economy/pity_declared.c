/* A table's `pity`, as it is declared. */
#include "economy/loot_declared.h"

const struct key pity_keys[] = {
    {"after", .type = "integer", .help = "How many rolls pass before the chance starts to rise."},
    {"step", .type = "number", .help = "What each later roll adds to the chance of a rare entry."},
    {"certain", .type = "integer", .help = "The roll on which a rare entry is certain."},
    {0},
};

bool read_pity(const struct declaration *declaration, struct value fields, struct pity *pity)
{
    struct value after = mapping_get(fields, "after"), step = mapping_get(fields, "step"),
                 certain = mapping_get(fields, "certain");
    *pity = (struct pity){.after = value_as_int(after), .certain = value_as_int(certain)};
    if (fields.type != VALUE_MAPPING)
        return complain(declaration, "pity", "pity must be a table with after, step or certain");
    if (!check_all_keyed(declaration, "pity", fields, pity_keys) ||
        (step.type != VALUE_NIL &&
         !read_decimal(declaration, "step", "the step", step, &pity->step)))
        return false;
    pity->step = least(pity->step, WEIGHT_UNIT);
    if (after.type != VALUE_NIL && (after.type != VALUE_INT || pity->after < 0))
        return complain(declaration, "after", "'after' must be a whole number, 0 or more");
    return certain.type == VALUE_NIL || pity->certain > 0 ||
           complain(declaration, "certain", "'certain' must be a whole number, 1 or more");
}
