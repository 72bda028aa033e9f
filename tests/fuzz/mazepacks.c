/* The reader of packs. What it accepts must be written, and read again with the same levels. */
#include "frontend/mazepack.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void compare_level(const mz_mazepack *pack, const mz_mazepack *again, size_t level)
{
    maze_map *maze = NULL, *twin = NULL;
    maze_error error = {0};
    const maze_status status = mz_mazepack_maze(pack, level, &maze, &error);
    REQUIRE(mz_mazepack_maze(again, level, &twin, NULL) == status);
    REQUIRE(strcmp(mz_mazepack_level_name(pack, level), mz_mazepack_level_name(again, level)) == 0);
    REQUIRE(status == MAZE_OK ? mz_maze_hash(maze) == mz_maze_hash(twin) : error.line > 0);
    maze_free(twin);
    follow_up(status, maze, &error);
}

bool fuzz_mazepack(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    mz_mazepack *pack = NULL, *again = NULL;
    maze_error error = {0};
    const maze_status status = mz_mazepack_read(data, size, &pack, &error);
    REQUIRE(mz_is_mazepack(data, size) == (status != MAZE_NOT_A_MAZE));
    if (status != MAZE_OK) {
        require_clear_error(status, &error);
        return false;
    }
    bytes text = {0};
    REQUIRE(mz_mazepack_write(pack, (maze_sink){bytes_append, &text}, NULL) == MAZE_OK);
    REQUIRE(mz_mazepack_read(text.data, text.size, &again, NULL) == MAZE_OK);
    REQUIRE(strcmp(mz_mazepack_title(pack), mz_mazepack_title(again)) == 0);
    REQUIRE(strcmp(mz_mazepack_author(pack), mz_mazepack_author(again)) == 0);
    REQUIRE(mz_mazepack_count(pack) == mz_mazepack_count(again));
    for (size_t level = 0; level < mz_mazepack_count(pack); level++)
        compare_level(pack, again, level);
    free(text.data);
    mz_mazepack_free(again);
    mz_mazepack_free(pack);
    return true;
}
