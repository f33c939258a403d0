/* Fitting a line to a command's syntax, which command.h describes. For the dispatcher. */
#pragma once

#include "parser/dispatch.h"

enum argument_kind {
    KIND_WORD,
    KIND_REST,
    KIND_ITEM,
    KIND_THING,
    KIND_SOMEONE,
    KIND_LOOSE,
    KIND_PLAYER,
    KIND_CHARACTER,
    KIND_COUNT,
    KIND_CURRENCY,
};

/* The rest of the line, as a name that the command looks up itself. It is no free text. */
#define NAME_ARGUMENT "something..."

enum argument_kind argument_kind(const char *name);

static inline bool kind_is_noun(enum argument_kind kind)
{
    return kind >= KIND_ITEM && kind <= KIND_LOOSE;
}

/* No more ways of splitting one line are tried. */
enum { SPLIT_LIMIT = 64 };

struct span {
    const char *name;
    enum argument_kind kind;
    const char *start, *end; /* the spaces after it are part of it */
};

/* One way of sharing a line among the arguments of one alternative. */
struct split {
    struct span spans[ARGUMENT_LIMIT];
    size_t count;
    size_t words; /* that the alternative spells out */
};

/* "gold", "gold coins", "calle shells". */
bool read_currency(const struct world *world, const char *text, enum currency *currency);
char *span_text(struct tx *tx, struct span span);
/* True ends the walk. */
typedef bool split_visitor(const struct split *split, void *context);
/* Goes through the splits in the order of the alternatives. It looks at no object. */
void syntax_splits(struct tx *tx, const char *syntax, const char *text, split_visitor *visit,
                   void *context);

/* What one line's takers share, since those that decline change nothing. It starts zeroed. */
struct lookups {
    struct scope *held, *lying, *nearby;
    const char *syntax; /* the last one, and how it was read: */
    bool fits;
    struct argument arguments[ARGUMENT_LIMIT];
    size_t count;
};

/* Chooses the split whose nouns are there, and finds them. False if there is no split at all. */
bool syntax_read(struct tx *tx, struct lookups *lookups, const char *text,
                 struct parsed_command *parsed);
/* The name of a <character> who has to be fetched first, or NULL. */
const char *syntax_absentee(struct tx *tx, const struct parsed_command *parsed);
/* Finds what the other arguments mean, or refuses; also for a noun that is not there. */
bool syntax_resolve(struct tx *tx, struct parsed_command *parsed);

/* Lends them by name, as a script gets them. A phrase that means several things is refused. */
struct value syntax_arguments(struct tx *tx, const struct parsed_command *parsed);

/* What is wrong with a syntax that a builder wrote, or NULL. */
const char *syntax_problem(struct arena *arena, const char *syntax);
