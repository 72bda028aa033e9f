/* Fuzz targets. Each takes any bytes, aborts on a fault, and returns whether they were accepted. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "play/game.h"
#include "support/specimens.h"

#define REQUIRE(condition) ((condition) ? (void)0 : broken(__FILE__, __LINE__, #condition))
_Noreturn void broken(const char *file, int line, const char *condition);

typedef struct fuzz_target fuzz_target;
typedef bool fuzz_function(const fuzz_target *target, const char *data, size_t size);

struct fuzz_target {
    const char *name;
    fuzz_function *run;
    const char *formats[5]; /* for fuzz_formats(), until NULL */
};

/* Both return NULL when there is no such target. */
const fuzz_target *fuzz_target_at(size_t index);
const fuzz_target *fuzz_target_named(const char *name);

fuzz_function fuzz_formats, fuzz_detection, fuzz_id, fuzz_mazepack, fuzz_stored;
/* Five bytes for the ends and the kind of list, and then three for each cell: x, y, and its walls and flags.
 */
fuzz_function fuzz_cell_list;
fuzz_function fuzz_class_list;
/* What a program that drives the mouse writes. */
fuzz_function fuzz_mouse_protocol;
/* A byte for the width, a byte for the zoom and the blur, and then grey pixels. */
fuzz_function fuzz_picture;
/* A byte for the width, a byte for colour and corners, and then pixels. */
fuzz_function fuzz_tracing;

/* A stored run's hash picks one of these. */
#define RUN_MAZES ((uint64_t)specimen_maze_count() + 1)
maze_map *maze_for_run(uint64_t hash);
bytes bytes_of_run(const mz_game *game, uint64_t hash);

/* Checks what a call left behind. If that is a maze, it is solved, drawn, written, read again and freed. */
bool follow_up(maze_status status, maze_map *maze, const maze_error *error);
void require_clear_error(maze_status status, const maze_error *error);

#endif
