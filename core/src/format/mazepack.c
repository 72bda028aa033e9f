/* A pack's levels, and the changes that can be made to them. */
#include "format/mazepack_state.h"

#include "base/list.h"
#include "base/memory.h"
#include "format/text.h"
#include "model/model.h"

mz_mazepack *mz_mazepack_create(void)
{
    return mz_allocate(1, sizeof(mz_mazepack));
}

void mz_mazepack_free(mz_mazepack *pack)
{
    if (!pack)
        return;
    for (size_t i = 0; i < pack->count; i++)
        mz_buffer_free(&pack->levels[i].text);
    mz_release(pack->levels);
    mz_release(pack);
}

const char *mz_mazepack_title(const mz_mazepack *pack)
{
    return pack->title;
}

const char *mz_mazepack_author(const mz_mazepack *pack)
{
    return pack->author;
}

size_t mz_mazepack_count(const mz_mazepack *pack)
{
    return pack->count;
}

const char *mz_mazepack_level_name(const mz_mazepack *pack, size_t level)
{
    const mz_packed_level *packed = &pack->levels[level];
    return *packed->title ? packed->title : packed->name;
}

maze_status mz_mazepack_maze(const mz_mazepack *pack, size_t level, maze_map **maze, maze_error *error)
{
    const mz_packed_level *packed = &pack->levels[level];
    maze_status status = maze_read(packed->text.bytes, packed->text.size, "maze", maze, error);
    if (status != MAZE_OK && error && packed->first_line > 0)
        mz_at_line(error, status, packed->first_line + (error->line > 0 ? error->line - 1 : 0),
                   error->column);
    return status;
}

size_t mz_mazepack_next_playable(const mz_mazepack *pack, size_t from)
{
    for (size_t level = from; level < pack->count; level++) {
        maze_map *maze = NULL;
        bool playable =
            mz_mazepack_maze(pack, level, &maze, NULL) == MAZE_OK && mz_require_ends(maze, NULL) == MAZE_OK;
        maze_free(maze);
        if (playable)
            return level;
    }
    return pack->count;
}

maze_status mz_mazepack_describe(mz_mazepack *pack, const char *title, const char *author, maze_error *error)
{
    size_t title_size = strlen(title) + 1, author_size = strlen(author) + 1;
    if (title_size > MZ_TEXT_SIZE || author_size > MZ_TEXT_SIZE) {
        const char *field = title_size > MZ_TEXT_SIZE ? "title" : "author";
        mz_fail_count(error, MAZE_TEXT_TOO_LONG, 0, MZ_TEXT_SIZE - 1);
        mz_error_quote(error, field, strlen(field));
        return MAZE_TEXT_TOO_LONG;
    }
    memmove(pack->title, title, title_size);
    memmove(pack->author, author, author_size);
    return MAZE_OK;
}

static maze_status make_room(mz_mazepack *pack, size_t text_size, maze_error *error)
{
    if (pack->count == MZ_MAZEPACK_MAX_LEVELS) {
        mz_fail_count(error, MAZE_TOO_MANY_ITEMS, 0, MZ_MAZEPACK_MAX_LEVELS);
        mz_error_quote(error, "level", strlen("level"));
        return MAZE_TOO_MANY_ITEMS;
    }
    for (size_t i = 0; i < pack->count; i++)
        text_size += pack->levels[i].text.size;
    if (text_size > MZ_MAZEPACK_MAX_SIZE)
        return mz_fail_count(error, MAZE_FILE_TOO_LARGE, 0, MZ_MAZEPACK_MAX_SIZE);
    mz_packed_level *levels = mz_grow(pack->levels, &pack->capacity, pack->count + 1, sizeof *levels);
    if (!levels)
        return mz_fail(error, MAZE_NO_MEMORY);
    pack->levels = levels;
    return MAZE_OK;
}

maze_status mz_mazepack_take(mz_mazepack *pack, mz_packed_level *level, maze_error *error)
{
    maze_status status =
        level->text.failed ? mz_fail(error, MAZE_NO_MEMORY) : make_room(pack, level->text.size, error);
    if (status == MAZE_OK)
        pack->levels[pack->count++] = *level;
    else
        mz_buffer_free(&level->text);
    *level = (mz_packed_level){0};
    return status;
}

/* Cuts between characters. */
static void copy_what_fits(char to[MZ_TEXT_SIZE], const char *text)
{
    size_t length = strlen(text);
    if (length >= MZ_TEXT_SIZE)
        for (length = MZ_TEXT_SIZE - 1; length > 0 && (text[length] & 0xc0) == 0x80;)
            length--;
    memcpy(to, text, length);
    to[length] = '\0';
}

maze_status mz_mazepack_add(mz_mazepack *pack, const maze_map *maze, const char *name, maze_error *error)
{
    mz_packed_level level = {0};
    copy_what_fits(level.title, maze_title(maze));
    copy_what_fits(level.name, *level.title ? "" : name);
    maze_status status = maze_write(maze, "maze", mz_buffer_sink(&level.text), error);
    if (status == MAZE_OK || level.text.failed)
        return mz_mazepack_take(pack, &level, error);
    mz_buffer_free(&level.text);
    return status;
}

/* Fails with MAZE_BAD_VALUE if the level is broken, or has an author already. */
static maze_status add_signed(mz_mazepack *pack, const mz_mazepack *other, size_t level, maze_error *error)
{
    maze_map *maze = NULL;
    maze_status status = mz_mazepack_maze(other, level, &maze, error);
    if (status == MAZE_OK && !*maze->details.author) {
        copy_what_fits(maze->details.author, other->author);
        status = mz_mazepack_add(pack, maze, other->levels[level].name, error);
    } else if (status != MAZE_NO_MEMORY) {
        status = MAZE_BAD_VALUE;
    }
    maze_free(maze);
    return status;
}

maze_status mz_mazepack_add_from(mz_mazepack *pack, const mz_mazepack *other, size_t level, maze_error *error)
{
    if (*other->author && strcmp(other->author, pack->author) != 0) {
        maze_status status = add_signed(pack, other, level, error);
        if (status != MAZE_BAD_VALUE)
            return status;
    }
    const mz_buffer *text = &other->levels[level].text;
    mz_packed_level copy = other->levels[level];
    copy.text = (mz_buffer){0};
    copy.first_line = 0;
    mz_buffer_add(&copy.text, mz_buffer_text(text), text->size);
    return mz_mazepack_take(pack, &copy, error);
}

void mz_mazepack_move(mz_mazepack *pack, size_t from, size_t to)
{
    mz_packed_level moved = pack->levels[from];
    if (from < to)
        memmove(&pack->levels[from], &pack->levels[from + 1], (to - from) * sizeof moved);
    else
        memmove(&pack->levels[to + 1], &pack->levels[to], (from - to) * sizeof moved);
    pack->levels[to] = moved;
}

void mz_mazepack_remove(mz_mazepack *pack, size_t level)
{
    mz_mazepack_move(pack, level, pack->count - 1);
    mz_buffer_free(&pack->levels[--pack->count].text);
}
