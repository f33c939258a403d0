/* The worker's half of an update: finding which of the new texts can be taken. */
#include "workshop/private.h"

#include "base/words.h"

#include <string.h>

/* Reference counts belong to one thread, so the running texts are copied rather than shared. */
static struct value copy_of(struct value source)
{
    return source.type == VALUE_STRING
               ? string_new_bytes(source.string->text, source.string->length)
               : source;
}

static bool choose_under(struct update *update, const char *path, struct value on_disk)
{
    struct value lists[] = {on_disk, update->running->sources};
    struct nearest nearest = {.typed = path};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        MAPPING_EACH (pair, lists[i]) {
            const char *file = value_as_text(pair->key);
            nearest_offer(&nearest,
                          arena_copy(&update->errand.arena, file, strlen(file) - strlen(".lua")));
            if (!workshop_path_covers(path, file))
                continue;
            found = true;
            mapping_set_take(
                update->files, file,
                value_int(!value_equal(mapping_get(lists[0], file), mapping_get(lists[1], file))));
        }
    }
    if (!found && nearest.best)
        return error_set(&update->errand.error, "There is no file or area '%s'. Did you mean '%s'?",
                         path, nearest.best);
    return found || error_set(&update->errand.error,
                              "There is no file or area '%s'. 'ls' lists them.", path);
}

/* In the folder's order, as at a start; files that have left the disk but still run come last. */
static struct value sources_for(const struct update *update, struct value on_disk)
{
    struct value sources = mapping_new(), lists[] = {on_disk, update->running->sources};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        MAPPING_EACH (pair, lists[i]) {
            const char *file = value_as_text(pair->key);
            bool is_taken = mapping_get(update->files, file).type != VALUE_NIL;
            if (mapping_get(sources, file).type == VALUE_NIL)
                mapping_set_take(sources, file, copy_of(mapping_get(lists[!is_taken], file)));
        }
    }
    return sources;
}

static bool has_line(const char *lines, const char *line)
{
    size_t length = strlen(line);
    for (const char *at = lines; (at = strstr(at, line)); at++)
        if ((at == lines || at[-1] == '\n') && at[length] == '\n')
            return true;
    return false;
}

static const char *file_of(struct update *update, const char *line)
{
    return arena_copy(&update->errand.arena, line, strcspn(line, ":"));
}

/* Keeps the lines that are about a file, or with NULL about any that is taken. */
static void keep_lines(struct update *update, const char *lines, const char *file,
                       struct buffer *kept)
{
    for (char *rest = arena_text(&update->errand.arena, lines), *line;
         (line = strsep(&rest, "\n"));) {
        const char *own = file_of(update, line);
        if (file ? strcmp(own, file) == 0 : mapping_get(update->files, own).type != VALUE_NIL)
            buffer_printf(kept, "%s\n", line);
    }
}

static void refuse_file(struct update *update, const char *file)
{
    mapping_set_take(update->refused, file, value_int(1));
    mapping_set_take(update->files, file, NIL);
}

/* Refuses the first file that has a new problem, since the problems of those after it may only
 * follow from that. Where only other files have come to harm, it refuses all. */
static bool judge(struct update *update, const char *problems, const char *misfit)
{
    struct buffer *elsewhere = arena_buffer(&update->errand.arena);
    for (char *rest = arena_text(&update->errand.arena, problems), *line;
         (line = strsep(&rest, "\n")) && *line;) {
        const char *file = file_of(update, line);
        struct value taken = mapping_get(update->files, file);
        bool is_old = has_line(value_as_text(update->running->problems), line);
        if (is_old ? taken.type != VALUE_NIL && !taken.integer : value_as_int(taken) != 0) {
            keep_lines(update, problems, file, &update->problems);
            refuse_file(update, file);
            return false;
        }
        if (!is_old)
            buffer_printf(elsewhere, "%s\n", line);
    }
    if (!elsewhere->length && !misfit)
        return true;
    buffer_printf(&update->problems, "%s%s%s", buffer_text(elsewhere), misfit ? misfit : "",
                  misfit ? "\n" : "");
    while (mapping_count(update->files))
        refuse_file(update, arena_text(&update->errand.arena,
                                       value_as_text(mapping_next(update->files, NULL)->key)));
    return false;
}

static void try_building(struct update *update, struct value on_disk)
{
    struct world *world = game_new_world(update->features, update->settings);
    struct findings findings = {0};
    struct error misfit;
    builder_load_take(world, &findings, sources_for(update, on_disk));
    if (judge(update, buffer_text(&findings.problems),
              game_check(world, &misfit) ? NULL : misfit.text)) {
        keep_lines(update, buffer_text(&findings.problems), NULL, &update->warnings);
        keep_lines(update, buffer_text(&findings.strays), NULL, &update->warnings);
        keep_lines(update, buffer_text(&findings.warnings), NULL, &update->warnings);
        update->built = world;
    } else {
        game_free_world(world);
    }
    findings_free(&findings);
}

bool update_build(struct errand *errand)
{
    struct update *update = (struct update *)errand;
    struct value on_disk = builder_read(settings_text(update->settings, "areas"), &errand->error);
    bool fine = on_disk.type != VALUE_NIL ||
                error_set(&errand->error, "Not updated: %s.", errand->error.text);
    for (size_t i = 0; fine && i < update->path_count; i++)
        fine = choose_under(update, update->paths[i], on_disk);
    while (fine && !update->built && mapping_count(update->files))
        try_building(update, on_disk);
    value_release(on_disk);
    return fine;
}
