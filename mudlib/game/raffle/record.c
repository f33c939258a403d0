/* A record can be far larger than a connection may hold, so it goes from the disk to the screen a
 * piece at a time. Its lines are sent as they are: never wrapped, coloured or paged. */
#include "raffle/raffle.h"
#include "store/store.h"

#include <bsd/string.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { PIECE_BYTES = 64 * 1024 };

struct reading {
    struct world *world;
    uint64_t session, offset;
    int64_t round;
    char file[96];
    int problem;
    const struct buffer *piece;
};

static struct reading *copy_of(const struct reading *reading)
{
    return memcpy(alloc(sizeof *reading), reading, sizeof *reading);
}

static bool read_on(struct tx *tx, struct session *session, void *context);

static bool show_piece(struct tx *tx, struct session *session, void *context)
{
    struct reading *reading = context;
    const struct buffer *piece = reading->piece;
    if (reading->problem == ENOENT)
        return refuse(tx, "Round %" PRId64 " was not drawn, so it has no record.", reading->round);
    if (reading->problem)
        return tx_fault(tx, "cannot read %s: %s", reading->file, strerror(reading->problem));
    const char *line_end =
        piece->length == PIECE_BYTES ? memrchr(piece->data, '\n', piece->length) : NULL;
    size_t length = line_end ? (size_t)(line_end + 1 - piece->data) : piece->length;
    session_send(tx, session, piece->data, length);
    reading->offset += length;
    return !line_end || session_wait_for_drain_take(session, read_on, copy_of(reading));
}

static void piece_read(void *context, int problem, struct buffer *piece)
{
    struct reading *reading = context;
    reading->problem = problem;
    reading->piece = piece;
    session_resume(reading->world, reading->session, show_piece, reading);
    free(reading);
}

static bool read_on(struct tx *tx, struct session *session, void *context)
{
    struct reading *reading = copy_of(context);
    store_read(tx_world(tx)->store, reading->file, reading->offset, PIECE_BYTES, piece_read,
               reading);
    return session_wait(session);
}

bool raffle_send_record(struct tx *tx, struct session *session, const char *name, int64_t asked)
{
    int64_t drawn = mapping_int(mapping_get(raffle_history(tx), name), "drawn");
    if (!drawn)
        return refuse(tx, "The %s raffle has not been drawn yet.", name);
    if (asked > drawn)
        return refuse(
            tx, "Round %" PRId64 " has not been drawn. The last that was is round %" PRId64 ".",
            asked, drawn);
    struct reading reading = {
        .world = tx_world(tx), .session = session->id, .round = asked ? asked : drawn};
    strlcpy(reading.file, raffle_record_file(tx, name, reading.round), sizeof reading.file);
    return read_on(tx, session, &reading);
}
