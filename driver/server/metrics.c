/* The driver's own figures, for the metrics port. */
#include "server/private.h"

#include "store/store.h"

void server_write_metrics(const struct server *server, struct buffer *out)
{
    const struct store_figures *store = store_figures(server->world->store);
    metric_write(out, "connections", "Connections of every kind.", (double)net_count(server->net));
    metric_write(out, "objects", "Objects in memory.", (double)server->world->objects.count);
    histogram_write(out, "loop_lag_seconds",
                    "How long each pass of the loop kept new input waiting.", &server->passes);
    histogram_write(out, "sync_seconds", "How long each group took to write and sync.",
                    &store->syncs);
    metric_write(out, "journal_bytes", "Records since the last checkpoint began.",
                 (double)store->journal_bytes);
    if (store->free_bytes != UINT64_MAX)
        metric_write(out, "disk_free_bytes", "Free space on the save folder's disk.",
                     (double)store->free_bytes);
}
