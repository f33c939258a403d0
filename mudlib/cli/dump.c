/* dump and load. What an image has besides its variables travels in reserved ones. */
#include "cli/cli.h"
#include "cli/gunzip.h"
#include "cli/load_target.h"
#include "cli/notation/booleans.h"
#include "cli/notation/encoding.h"
#include "cli/notation/read.h"
#include "store/disk.h"
#include "store/image.h"
#include "value/json.h"
#include "value/mapping.h"
#include "value/notation.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#define BLUEPRINT "__blueprint"
#define ID "__id"
#define SEQUENCE "__sequence"
#define INVENTORY "__inventory"

static struct value flatten(const struct image *image, bool as_json)
{
    struct value variables = value_unshare(image->variables), inventory = array_new();
    mapping_set_take(variables, BOOLEANS, as_json ? NIL : booleans_find(image->variables));
    mapping_set_take(variables, BLUEPRINT, *image->blueprint ? string_new(image->blueprint) : NIL);
    mapping_set_take(variables, ID, image->id ? value_int((int64_t)image->id) : NIL);
    const struct image *child;
    TAILQ_FOREACH (child, &image->contents, sibling)
        array_push_take(inventory, flatten(child, as_json));
    mapping_set_take(variables, INVENTORY, array_count(inventory) ? value_retain(inventory) : NIL);
    value_release(inventory);
    return variables;
}

int cli_dump(int count, char **args)
{
    const char *path;
    bool as_json;
    if (cli_file_and_json("dump", count, args, &path, &as_json) != EXIT_FINE)
        return EXIT_USAGE;
    struct buffer file = {0}, text = {0};
    if (!cli_read(path, &file))
        return EXIT_FAILED;
    uint64_t sequence;
    struct error error;
    struct image *image =
        image_read_file((struct bytes){file.data, file.length}, &sequence, &error);
    buffer_free(&file);
    if (!image)
        return cli_fail("%s %s", path, error.text);

    struct value variables = flatten(image, as_json);
    mapping_set_take(variables, SEQUENCE, sequence ? value_int((int64_t)sequence) : NIL);
    if (as_json) {
        json_write_value(&text, variables);
        buffer_add_byte(&text, '\n');
    } else {
        notation_write_file(&text, image->blueprint, variables);
    }
    int status = cli_print(&text);
    buffer_free(&text);
    value_release(variables);
    image_free(image);
    return status;
}

static bool check_variable(const struct pair *pair, struct error *error)
{
    const char *name = value_as_text(pair->key);
    struct value value = pair->value;
    if (!notation_is_name(name))
        return error_set(error,
                         "an object in " INVENTORY " has a key that is not a variable's name");
    if (strcmp(name, INVENTORY) == 0)
        return value.type == VALUE_ARRAY || error_set(error, INVENTORY " must be an array");
    if (strcmp(name, BOOLEANS) == 0)
        return value.type == VALUE_MAPPING || error_set(error, BOOLEANS " must be a mapping");
    if (strcmp(name, BLUEPRINT) == 0)
        return value.type == VALUE_STRING || error_set(error, BLUEPRINT " must be a string");
    if (strcmp(name, ID) == 0 || strcmp(name, SEQUENCE) == 0)
        return (value.type == VALUE_INT && value.integer >= 0) ||
               error_set(error, "%s must be a whole number, 0 or more", name);
    return value_can_be_saved(value, VALUE_DEPTH_LIMIT) ||
           error_set(error, "%s is nested too deep (the limit is %d)", name, VALUE_DEPTH_LIMIT);
}

static struct image *unflatten(struct value flat, const char *blueprint, int depth,
                               struct error *error)
{
    static const char *const reserved[] = {BLUEPRINT, BOOLEANS, ID, SEQUENCE, INVENTORY};
    if (flat.type != VALUE_MAPPING || depth > NESTING_LIMIT) {
        error_set(error, INVENTORY " must hold mappings, nested at most %d deep", NESTING_LIMIT);
        return NULL;
    }
    MAPPING_EACH (pair, flat)
        if (!check_variable(pair, error))
            return NULL;
    blueprint = *mapping_text(flat, BLUEPRINT) ? mapping_text(flat, BLUEPRINT) : blueprint;
    struct image *image =
        image_new_take((uint64_t)mapping_int(flat, ID), blueprint, value_unshare(flat));
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        mapping_set_take(image->variables, reserved[i], NIL);
    struct value inventory = mapping_get(flat, INVENTORY), mask = mapping_get(flat, BOOLEANS);
    if (mask.type != VALUE_NIL) {
        struct value plain = image->variables;
        image->variables = booleans_restore(plain, mask, error);
        value_release(plain);
    }
    if (image->variables.type == VALUE_NIL) {
        image_free(image);
        return NULL;
    }
    for (size_t i = 0; i < array_count(inventory); i++) {
        struct image *child = unflatten(array_get(inventory, i), "std/thing", depth + 1, error);
        if (!child) {
            image_free(image);
            return NULL;
        }
        image_add_take(image, child);
    }
    return image;
}

static bool write_out(const char *path, const struct image *image, uint64_t sequence,
                      struct error *error)
{
    char *folder = alloc_text(path), *name = alloc_text(path);
    struct buffer file = {0};
    struct disk *disk =
        target_check_idle(path, error) && image_write_file(&file, image, sequence, error)
            ? disk_open(dirname(folder), DISK_SHARE, error)
            : NULL;
    bool fine = disk &&
                disk_replace(disk, basename(name), (struct bytes){file.data, file.length}, error) &&
                disk_check(disk->sync_folder(disk, "."), "sync the folder of", path, error);
    if (disk)
        disk->free(disk);
    if (fine)
        target_warn_of_journal(path, sequence);
    buffer_free(&file);
    free(folder);
    free(name);
    return fine;
}

static int load(const char *source, const char *target, const char *encoding)
{
    struct buffer text = {0};
    if (!cli_read(source, &text))
        return EXIT_FAILED;
    struct value header, variables;
    struct error error;
    if (!gunzip_in_place(&text, &error)) {
        buffer_free(&text);
        return cli_fail("%s: %s", source, error.text);
    }
    /* Each level of inventory is an array and a mapping, and a mask is one deeper than its
     * variable. */
    bool parsed =
        encoding_make_utf8(&text, encoding, &error) &&
        notation_read_file(buffer_text(&text), text.length,
                           VALUE_DEPTH_LIMIT + 2 * NESTING_LIMIT + 1, &header, &variables, &error);
    buffer_free(&text);
    if (!parsed)
        return cli_fail("%s:%s", source, error.text);
    struct image *image = unflatten(variables, value_as_text(header), 0, &error);
    int status = EXIT_FINE;
    if (!image)
        status = cli_fail("%s: %s", source, error.text);
    else if (!*image->blueprint && !mapping_count(variables))
        status = cli_fail("%s is empty, so nothing was written", source);
    else if (!write_out(target, image, (uint64_t)mapping_int(variables, SEQUENCE), &error))
        status = cli_fail("%s", error.text);
    image_free(image);
    value_release(header);
    value_release(variables);
    return status;
}

int cli_load(int count, char **args)
{
    const char *files[2], *encoding = NULL;
    size_t given = 0;
    for (int at = 0; at < count; at++) {
        if (cli_option(count, args, &at, "encoding", &encoding)) {
            if (!encoding)
                return cli_usage("--encoding needs a name, such as latin1");
            if (!encoding_is_known(encoding))
                return cli_usage("there is no encoding '%s'; 'iconv -l' lists them", encoding);
        } else if (given == COUNT_OF(files) || strncmp(args[at], "--", 2) == 0) {
            return cli_usage("load does not take '%s'", args[at]);
        } else {
            files[given++] = args[at];
        }
    }
    return given == COUNT_OF(files) ? load(files[0], files[1], encoding)
                                    : cli_usage("load needs a text file and the .o file to write");
}
