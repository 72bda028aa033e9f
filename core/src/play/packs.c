#include "frontend/packs.h"

#include "base/buffer.h"
#include "base/list.h"
#include "base/memory.h"
#include "format/text.h"
#include "model/model.h"

#include <string.h>

enum { VERSION = 1, LOOK_OF_PACK = MZ_LOOKS };

/* The strings grow as the list is read, so until it is whole they are known by their offsets. */
typedef struct listed_pack {
    mz_pack pack;
    uint32_t name, title, note;
} listed_pack;

struct mz_packs {
    mz_buffer strings;
    mz_list levels; /* the offset of each path */
    mz_list looks;  /* of each level, or LOOK_OF_PACK */
    listed_pack *all;
    size_t count, capacity;
};

static uint32_t add_string(mz_packs *packs, mz_span span)
{
    uint32_t offset = (uint32_t)packs->strings.size;
    mz_buffer_add(&packs->strings, span.text, span.length);
    mz_buffer_add(&packs->strings, "", 1);
    return offset;
}

static maze_status add_pack(mz_packs *packs, mz_span name, maze_error *error)
{
    listed_pack *all = mz_grow(packs->all, &packs->capacity, packs->count + 1, sizeof *all);
    if (!all)
        return mz_fail(error, MAZE_NO_MEMORY);
    packs->all = all;
    uint32_t offset = add_string(packs, name);
    all[packs->count++] =
        (listed_pack){{.first_level = packs->levels.count}, offset, offset, offset + (uint32_t)name.length};
    return MAZE_OK;
}

static maze_status add_levels(mz_packs *packs, const char *root, mz_span folder, mz_span files,
                              maze_error *error)
{
    for (bool more = files.length > 0; more;) {
        mz_span file = files;
        more = mz_split(files, " \t", &file, &files);
        if (!mz_list_push(&packs->levels, (uint32_t)packs->strings.size) ||
            !mz_list_push(&packs->looks, LOOK_OF_PACK))
            return mz_fail(error, MAZE_NO_MEMORY);
        mz_buffer_add_text(&packs->strings, root);
        mz_buffer_add_text(&packs->strings, "/");
        mz_buffer_add(&packs->strings, folder.text, folder.length);
        mz_buffer_add_text(&packs->strings, "/");
        add_string(packs, file);
        packs->all[packs->count - 1].pack.level_count++;
    }
    return MAZE_OK;
}

/* A look alone is the pack's. One followed by files is for those of its levels. */
static maze_status read_look(mz_packs *packs, mz_span value, maze_error *error)
{
    mz_pack *pack = &packs->all[packs->count - 1].pack;
    mz_span name = value, files;
    mz_look look = MZ_GARDEN;
    bool more = mz_split(value, " \t", &name, &files);
    if (!mz_find_look(name.text, name.length, &look))
        return mz_fail_text(error, MAZE_BAD_VALUE, "look");
    if (packs->strings.failed)
        return mz_fail(error, MAZE_NO_MEMORY);
    if (!more)
        pack->look = look;
    while (more) {
        mz_span file = files;
        more = mz_split(files, " \t", &file, &files);
        size_t level = pack->first_level;
        while (level < packs->levels.count &&
               !mz_span_is(file, strrchr(mz_level_path(packs, level), '/') + 1))
            level++;
        if (level == packs->levels.count)
            return mz_fail_text(error, MAZE_BAD_VALUE, "look");
        packs->looks.items[level] = look;
    }
    return MAZE_OK;
}

/* `*folder` is the name of the pack that is being read. */
static maze_status read_field(mz_packs *packs, const char *root, mz_span *folder, mz_span line,
                              maze_error *error)
{
    mz_span name, value;
    if (!mz_split(line, ":", &name, &value))
        return mz_fail_span(error, MAZE_NOT_A_FIELD, line);
    if (mz_span_is(name, "pack")) {
        *folder = value;
        return add_pack(packs, value, error);
    }
    if (packs->count == 0)
        return mz_fail_text(error, MAZE_MISSING_FIELD, "pack");
    listed_pack *latest = &packs->all[packs->count - 1];
    if (mz_span_is(name, "levels"))
        return add_levels(packs, root, *folder, value, error);
    if (mz_span_is(name, "look"))
        return read_look(packs, value, error);
    if (mz_span_is(name, "title")) {
        latest->title = add_string(packs, value);
    } else if (mz_span_is(name, "note")) {
        latest->note = add_string(packs, value);
    } else if (mz_span_is(name, "may-have-no-way-out")) {
        latest->pack.may_have_no_way_out = mz_span_is(value, "yes");
        if (!latest->pack.may_have_no_way_out && !mz_span_is(value, "no"))
            return mz_fail_span(error, MAZE_BAD_VALUE, name);
    } else {
        return mz_fail_span(error, MAZE_UNKNOWN_FIELD, name);
    }
    return MAZE_OK;
}

static maze_status read_list(mz_packs *packs, mz_text text, const char *root, maze_error *error)
{
    mz_line line;
    mz_span word, number, folder = {"", 0};
    int64_t version = 0;
    if (!mz_next_filled_line(&text, &line) || !mz_split(line.content, " \t", &word, &number) ||
        !mz_span_is(word, "mousemaze-packs") || !mz_parse_number(number, &version))
        return mz_at_line(error, mz_fail_text(error, MAZE_MISSING_FIELD, "mousemaze-packs"), 1, 0);
    if (version > VERSION)
        return mz_fail_count(error, MAZE_NEWER_VERSION, version, VERSION);
    while (mz_next_filled_line(&text, &line)) {
        maze_status status =
            line.content.text[0] == '#' ? MAZE_OK : read_field(packs, root, &folder, line.content, error);
        if (status != MAZE_OK)
            return mz_at_line(error, status, line.number, 0);
    }
    if (packs->strings.failed)
        return mz_fail(error, MAZE_NO_MEMORY);
    for (size_t i = 0; i < packs->count; i++) {
        listed_pack *listed = &packs->all[i];
        listed->pack.name = packs->strings.bytes + listed->name;
        listed->pack.title = packs->strings.bytes + listed->title;
        listed->pack.note = packs->strings.bytes + listed->note;
    }
    return MAZE_OK;
}

maze_status mz_packs_read(const char *text, size_t length, const char *root, mz_packs **packs,
                          maze_error *error)
{
    if (length == 0)
        return mz_fail(error, MAZE_EMPTY_FILE);
    mz_packs *made = mz_allocate(1, sizeof *made);
    mz_text lines;
    char *decoded = NULL;
    maze_status status =
        made ? mz_text_open(text, length, &lines, &decoded, error) : mz_fail(error, MAZE_NO_MEMORY);
    if (status == MAZE_OK)
        status = read_list(made, lines, root, error);
    mz_release(decoded);
    if (status == MAZE_OK)
        *packs = made;
    else
        mz_packs_free(made);
    return status;
}

void mz_packs_free(mz_packs *packs)
{
    if (!packs)
        return;
    mz_buffer_free(&packs->strings);
    mz_list_free(&packs->levels);
    mz_list_free(&packs->looks);
    mz_release(packs->all);
    mz_release(packs);
}

const mz_pack *mz_pack_at(const mz_packs *packs, size_t index)
{
    return index < packs->count ? &packs->all[index].pack : NULL;
}

const char *mz_level_path(const mz_packs *packs, size_t level)
{
    return level < packs->levels.count ? packs->strings.bytes + packs->levels.items[level] : NULL;
}

const mz_pack *mz_find_level(const mz_packs *packs, const char *path, size_t *level)
{
    for (size_t i = 0; i < packs->count; i++) {
        const mz_pack *pack = &packs->all[i].pack;
        for (size_t at = pack->first_level; at < pack->first_level + pack->level_count; at++) {
            if (strcmp(mz_level_path(packs, at), path) != 0)
                continue;
            if (level)
                *level = at;
            return pack;
        }
    }
    return NULL;
}

void mz_give_level_look(const mz_packs *packs, const char *path, maze_map *maze)
{
    size_t level = 0;
    const mz_pack *pack = mz_find_level(packs, path, &level);
    if (pack && maze->details.look == MZ_GARDEN)
        maze->details.look =
            packs->looks.items[level] == LOOK_OF_PACK ? pack->look : (mz_look)packs->looks.items[level];
}
