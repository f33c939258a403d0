#include "task/outbox.h"

struct letter {
    struct connection *connection;
    const char *text;
    size_t length;
    bool flag;
    const char *name;
};

static void post(struct tx *tx, void (*deliver)(struct tx *, void *), struct letter letter)
{
    *(struct letter *)tx_effect(tx, sizeof letter, deliver, NULL) = letter;
}

static void deliver_text(struct tx *tx, void *data)
{
    const struct letter *letter = data;
    struct gate gate = {tx_gate(tx).synced, letter->flag ? tx_gate(tx).filed : 0};
    connection_send(letter->connection, letter->text, letter->length, gate);
}

static void deliver_prompt(struct tx *tx, void *data)
{
    const struct letter *letter = data;
    connection_prompt(letter->connection, letter->text, letter->flag, tx_gate(tx));
}

static void deliver_data(struct tx *tx, void *data)
{
    const struct letter *letter = data;
    connection_send_data(letter->connection, letter->name, letter->text,
                         (struct gate){.synced = tx_gate(tx).synced});
}

static void deliver_variable(struct tx *tx, void *data)
{
    const struct letter *letter = data;
    connection_set_variable(letter->connection, letter->name, letter->text,
                            (struct gate){.synced = tx_gate(tx).synced});
}

static void deliver_close(struct tx *tx, void *data)
{
    (void)tx;
    connection_close(((const struct letter *)data)->connection);
}

void outbox_send(struct tx *tx, struct connection *connection, const char *text, size_t length,
                 bool after_files)
{
    post(tx, deliver_text, (struct letter){connection, text, length, after_files, NULL});
}

void outbox_prompt(struct tx *tx, struct connection *connection, const char *text, bool hidden)
{
    post(tx, deliver_prompt, (struct letter){connection, text, 0, hidden, NULL});
}

void outbox_data(struct tx *tx, struct connection *connection, const char *package,
                 const char *json)
{
    post(tx, deliver_data, (struct letter){connection, json, .name = package});
}

void outbox_variable(struct tx *tx, struct connection *connection, const char *name,
                     const char *text)
{
    post(tx, deliver_variable, (struct letter){connection, text, .name = name});
}

void outbox_close(struct tx *tx, struct connection *connection)
{
    post(tx, deliver_close, (struct letter){.connection = connection});
}
