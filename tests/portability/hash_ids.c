/* Prints each ID on standard input with its maze's hash. It needs no test library, so any cross compiler
 * builds it. */
#include "model/model.h"

#include <maze/generate.h>

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    char id[96];
    while (scanf("%95s", id) == 1) {
        maze_recipe recipe;
        maze_map *maze = NULL;
        if (maze_recipe_from_id(id, &recipe, NULL) != MAZE_OK ||
            maze_generate(&recipe, NULL, &maze, NULL) != MAZE_OK)
            return 1;
        printf("%s %016" PRIx64 "\n", id, mz_maze_hash(maze));
        maze_free(maze);
    }
    return 0;
}
