/* A match as one level of a .mazepack. */
#include "play/match_state.h"

#include <stdio.h>

static bool is_level(const mz_match *match, const mz_mazepack *pack, size_t level)
{
    maze_map *maze = NULL;
    bool same = level < mz_mazepack_count(pack) && mz_mazepack_maze(pack, level, &maze, NULL) == MAZE_OK &&
                mz_maze_hash(maze) == match->hash;
    maze_free(maze);
    return same;
}

bool mz_match_join_mazepack(mz_match *match, const mz_mazepack *pack, size_t likeliest)
{
    size_t level = likeliest, count = mz_mazepack_count(pack);
    for (size_t other = 0; !is_level(match, pack, level); level = other++)
        if (other == count)
            return false;
    match->pack_level = level + 1;
    match->pack_levels = count;
    snprintf(match->pack_author, sizeof match->pack_author, "%s", mz_mazepack_author(pack));
    return true;
}
