/* Class lists, and the shapes of the names in them. */
#include "format/characters.h"
#include "frontend/class_list.h"
#include "frontend/learning.h"
#include "fuzz.h"

static maze_picture draw_bar(void *context, const char *text)
{
    (void)context;
    static const uint8_t black[8] = {0};
    return (maze_picture){black, 1 + (int)(strlen(text) % sizeof black), 1, sizeof black};
}

bool fuzz_class_list(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    mz_class_list list;
    maze_error error = {0};
    mz_read_class_list(data, size, size % 2 ? "2" : "Name", &list, NULL);
    mz_class_list_free(&list);
    const maze_status status = mz_read_class_list(data, size, NULL, &list, &error);
    if (status != MAZE_OK) {
        REQUIRE(error.status == status && !list.pupils);
        return false;
    }
    REQUIRE(list.count >= 1 && list.count <= MZ_MOST_PUPILS);
    for (size_t i = 0; i < list.count; i++) {
        mz_span name = {list.pupils[i].name, strlen(list.pupils[i].name)};
        REQUIRE(name.length > 0 && name.length < MZ_NAME_SIZE);
        while (name.length > 0) {
            uint32_t code = mz_take_character(&name);
            REQUIRE(code >= ' ' && code != MZ_NOT_A_CHARACTER);
        }
    }
    bool shortened = false;
    const mz_name_request request = {list.pupils[0].name, {{40, 52}, {59, 33}}, .draw = draw_bar};
    const maze_recipe recipe = maze_default_recipe();
    maze_map *maze = NULL;
    if (size % 8 == 0) {
        const maze_status made = mz_make_name_maze(&request, &recipe, NULL, &maze, &shortened, NULL);
        REQUIRE(made == MAZE_OK || made == MAZE_EMPTY_SHAPE);
    }
    maze_free(maze);
    mz_class_list_free(&list);
    return true;
}
