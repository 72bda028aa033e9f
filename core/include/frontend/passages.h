/* A maze as a list of its passages, which is how a JSON file gives it. The front end parses the JSON. */
#ifndef MZ_FRONTEND_PASSAGES_H
#define MZ_FRONTEND_PASSAGES_H

#include "frontend/files.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Parsed JSON takes about twenty times the room of its text, so its limit is lower than other files'. */
enum { MZ_MAX_JSON_SIZE = 128 << 20 };

typedef struct mz_places {
    const maze_xy *all;
    size_t count;
} mz_places;

typedef struct mz_passage_list {
    const char *grid;
    bool blocks;
    maze_xy size; /* a side of 0 is as long as the passages need */
    mz_details details;
    mz_places passages; /* two places to each; in any order, either way round, and perhaps repeated */
    mz_places outside;  /* the maze's shape */
    mz_places isolated; /* floor tiles of a block maze that have no passage */
    const maze_xy *start;
    const mz_item_facts *items;
    size_t item_count;
    bool assume_ends; /* if it lacks any */
} mz_passage_list;

/* Checks it as strictly as a .maze file. On success the caller owns `*maze`. */
maze_status mz_read_passages(const mz_passage_list *list, mz_reading *reading, maze_map **maze,
                             maze_error *error);

/* Whether its file may be too large to read back. */
bool mz_may_outgrow_json(const maze_map *maze);
/* Writes the last members of a JSON object: "outside" and "isolated" if the maze needs them, and "passages".
 * There may be millions, so they are never held in memory. */
maze_status mz_write_passages(const maze_map *maze, maze_sink sink, maze_error *error);

#ifdef __cplusplus
}
#endif

#endif
