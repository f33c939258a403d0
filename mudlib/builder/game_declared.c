/* `game { }`. Its keys are the features', and it is installed before anything that depends on them.
 */
#include "builder/private.h"

#include "builder/forms.h"
#include "core/game.h"

struct form form_of_game(struct arena *arena, const struct world *world)
{
    struct buffer *keys = arena_buffer(arena);
    LIST_EACH (feature, world->game->features)
        for (const struct key *key = (*feature)->game_keys; key && key->name; key++)
            buffer_add(keys, key, sizeof *key);
    buffer_add(keys, no_keys, sizeof *no_keys);
    return (struct form){"Game", .keys = (const void *)keys->data};
}

bool install_game(struct declaration *declaration)
{
    struct loader *loader = declaration->source->loader;
    const struct key *keys = form_of_game(&loader->arena, loader->world).keys;
    if (loader->game)
        return complain(declaration, NULL, "'game' is also declared in %s",
                        loader->game->source->file);
    bool fine = check_shapes(declaration, declaration->fields, keys);
    for (const struct key *key = keys; fine && key->name; key++) {
        struct value value = mapping_get(declaration->fields, key->name);
        fine = !key->read || value.type == VALUE_NIL || key->read(declaration, value, NIL);
    }
    if (!fine)
        return false;
    loader->game = declaration;
    loader->world->game->areas.game = value_retain(declaration->fields);
    for (const struct key *key = keys; key->name; key++)
        if (key->install && game_value(loader->world, key->name).type != VALUE_NIL)
            key->install(declaration, game_value(loader->world, key->name));
    return true;
}

void check_game(struct loader *loader)
{
    if (!loader->game)
        return;
    for (const struct key *key = form_of_game(&loader->arena, loader->world).keys; key->name; key++)
        check_key(loader->game, key, game_value(loader->world, key->name));
}
