/* tombola annotations: the builder's vocabulary, for the Lua language server. */
#include "builder/annotations.h"
#include "cli/cli.h"

int cli_annotations(int count, char **args)
{
    if (count)
        return cli_usage("annotations does not take '%s'", args[0]);
    struct buffer text = {0};
    annotations_write(&text);
    int status = cli_print(&text);
    buffer_free(&text);
    return status;
}
