#include "rules/verify.h"
#include "cli/cli.h"

#include <string.h>

int cli_verify(int count, char **args)
{
    if (count != 1 || strncmp(args[0], "--", 2) == 0)
        return cli_usage("verify needs one file, or - for standard input");
    struct buffer text = {0}, report = {0};
    if (!cli_read(args[0], &text))
        return EXIT_FAILED;
    struct error error;
    int status = verify_records(buffer_text(&text), text.length, &report, &error)
                     ? cli_print(&report)
                     : cli_fail("%s", error.text);
    buffer_free(&text);
    buffer_free(&report);
    return status;
}
