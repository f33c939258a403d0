/* Telling players things. All text is markup, and each message gets its line end here. Whoever has
 * no connection hears nothing. */
#pragma once

#include "base/error.h"
#include "std/game.h"
#include "text/markup.h"

void tell(struct tx *tx, struct object *listener, const char *format, ...) PRINTF_LIKE(3);
/* For what a player must not miss: if they have no link, it is kept until tell_missed(). */
void tell_or_keep(struct tx *tx, struct object *player, const char *text);
void tell_missed(struct tx *tx, struct object *player);
/* Refuses with the likes of "Not created: " and the error, as one sentence. */
bool refuse_because(struct tx *tx, const char *lead, const struct error *error);
/* The text in a colour. A colour code has % in it, so it cannot stand in a format. */
const char *paint(struct tx *tx, const char *colour, const char *format, ...) PRINTF_LIKE(3);
void tell_room(struct tx *tx, struct object *room, const char *text, struct object *except);

struct scene {
    struct object *actor, *target;
    const char *text;
    bool is_speech; /* not for those who ignore the actor */
};

/* Tells the actor, the target and the room, each in their own words, from one message:
 *   $N  the actor: "you" or "Ann"        $P  "your" or "Ann's"        $T  the target, likewise
 *   $vtake  "take" or "takes"            $S  the scene's text, as it is */
void act(struct tx *tx, const char *message, struct scene scene);
/* The same, to the bystanders only. */
void act_for_others(struct tx *tx, const char *message, struct scene scene);

/* Fills in {name} from the pairs of name and text that follow, up to a NULL, or else from the
 * setting of that name. It is for what builders wrote, never for what players typed. */
const char *prose(struct tx *tx, const char *text, ...) __attribute__((sentinel));
/* Marks the links in a text from that variable, unless a script has set it. */
const char *prose_links(struct tx *tx, const struct object *object, const char *variable,
                        const char *text);
/* A help topic, with its links marked and yet to be filled in; "" if there is none. */
const char *prose_topic(struct tx *tx, const char *topic);
/* One of the object's `lines`, chosen at random if it is a list; "" if there is none. */
const char *prose_line(struct tx *tx, const struct object *object, const char *name);
/* Tells the player that line, filled in, if there is one. */
void prose_tell(struct tx *tx, struct object *player, const struct object *object,
                const char *name);
