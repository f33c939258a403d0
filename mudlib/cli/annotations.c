/* tombola annotations: the builder's vocabulary, for the Lua language server. */
#include "builder/annotations.h"
#include "builder/builder.h"
#include "cli/cli.h"
#include "cli/master.h"
#include "core/game.h"

#include <string.h>

int cli_annotations(int count, char **args)
{
    bool is_manual = count && strcmp(args[0], "--manual") == 0;
    if (count > is_manual)
        return cli_usage("annotations does not take '%s'", args[is_manual]);
    struct settings *settings = mudlib_settings_new();
    struct world *world = game_new_world(mudlib_features, settings);
    builder_load_lib(world);
    struct buffer text = {0};
    (is_manual ? annotations_write_manual : annotations_write)(&text, world);
    game_free_world(world);
    settings_free(settings);
    int status = cli_print(&text);
    buffer_free(&text);
    return status;
}
