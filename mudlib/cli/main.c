#include "base/words.h"
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *arguments, *help;
    int (*run)(int count, char **args);
} subcommands[] = {
    {"init", "DIR [--empty]",
     "Make a game folder: settings, and the stock areas or the smallest game.", cli_init},
    {"serve",
     "[--config FILE] [--save DIR] [--areas DIR] [--bind ADDR] [--port N]\n"
     "                [--set KEY=VALUE]... [--trial]",
     "Run the game; or with --trial, only read its settings and areas.", cli_serve},
    {"dump", "FILE.o [--json]", "Print a saved object in LPC notation, or as JSON.", cli_dump},
    {"load", "TEXT_FILE OUT.o [--encoding NAME]", "Make a saved object from LPC notation.",
     cli_load},
    {"check", "[--save DIR] [--areas DIR]", "Check a save folder or areas, and change nothing.",
     cli_check},
    {"backup", "TARGET [--save DIR]", "Copy a save folder, even while the game runs.", cli_backup},
    {"passwd", "NAME [--save DIR]", "Set a character's password, while the game is stopped.",
     cli_passwd},
    {"reconcile", "[--save DIR]", "Book in the ledger what was changed by hand in the files.",
     cli_reconcile},
    {"odds", "FILE.lua [--json]", "Print the exact odds of a file's loot tables and machines.",
     cli_odds},
    {"verify", "RECORD [--key HEX] [--receipt FILE]",
     "Check a raffle draw's record; - is standard input.", cli_verify},
    {"annotations", "[--manual]",
     "Print the vocabulary of areas, for an editor or as the manual's tables.", cli_annotations},
    {"lib", "[PATH]", "List the Lua that is compiled in, or print one file of it.", cli_lib},
};

static void print_help(FILE *out)
{
    fputs("Tombola, a MUD server.\n", out);
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        fprintf(out, "\n  tombola %s %s\n      %s\n", subcommands[i].name, subcommands[i].arguments,
                subcommands[i].help);
    fputs("\nExit status: 0 fine, 1 the check or the job failed, 2 wrong usage.\n", out);
}

int main(int count, char **args)
{
    for (int i = 1; i < count; i++) {
        if (strcmp(args[i], "--help") == 0 || strcmp(args[i], "-h") == 0 ||
            strcmp(args[1], "help") == 0) {
            print_help(stdout);
            return EXIT_FINE;
        }
    }
    if (count < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    if (strcmp(args[1], "--version") == 0) {
        puts("tombola " TOMBOLA_VERSION);
        return EXIT_FINE;
    }
    struct nearest nearest = {.typed = args[1]};
    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(args[1], subcommands[i].name) == 0)
            return subcommands[i].run(count - 2, args + 2);
        nearest_offer(&nearest, subcommands[i].name);
    }
    if (nearest.best)
        return cli_usage("there is no command '%s'; did you mean '%s'?", args[1], nearest.best);
    return cli_usage("there is no command '%s'", args[1]);
}
