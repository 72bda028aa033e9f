#include "support/specimens.h"

#include "format/formats.h"
#include "model/blocks.h"
#include "support/check.h"

#include <maze/generate.h>

#include <stdio.h>
#include <stdlib.h>

bool bytes_append(void *to, const void *more, size_t size)
{
    bytes *all = to;
    char *data = realloc(all->data, all->size + size + 1);
    if (!data)
        return false;
    memcpy(data + all->size, more, size);
    *all = (bytes){data, all->size + size};
    data[all->size] = '\0';
    return true;
}

bytes bytes_of_maze(const maze_map *maze, const char *format)
{
    bytes file = {0};
    assert_ok(maze_write(maze, format, (maze_sink){bytes_append, &file}, NULL));
    return file;
}

static void add_mechanics(maze_map *maze)
{
    const mz_item items[] = {
        {0, MZ_KEY, 1}, {0, MZ_PORTAL, 0}, {0, MZ_ONE_WAY, 1}, {0, MZ_PORTAL, 0}, {0, MZ_DOOR, 1}};
    const mz_cell gap = maze->grid.cells / (MZ_COUNT(items) + 1);
    for (mz_cell i = 0; i < MZ_COUNT(items); i++) {
        mz_item item = items[i];
        item.cell = (i + 1) * gap;
        while (!mz_is_floor(maze, item.cell) || item.cell == maze->start || mz_fixture_at(maze, item.cell))
            item.cell = (item.cell + 1) % maze->grid.cells;
        assert_ok(mz_item_put(maze, item, NULL));
    }
    maze->details = (mz_details){.title = "Caf\xc3\xa9\n", .note = " x", .seconds = 50, .gather = true};
}

int specimen_maze_count(void)
{
    return 2 * ((int)grid_count() + 1);
}

maze_map *specimen_maze(int index, int side)
{
    const int style = index % (specimen_maze_count() / 2);
    const bool mechanics = index >= specimen_maze_count() / 2;
    maze_recipe recipe = maze_default_recipe();
    recipe.blocks = !mz_grid_kind_at((size_t)style);
    recipe.grid = recipe.blocks ? "square" : mz_grid_name_at((size_t)style);
    recipe.width = side + 1;
    recipe.height = side;
    recipe.braid = mechanics ? 100 : 20;
    recipe.cheeses = mechanics ? 2 : 0;
    maze_map *maze = NULL;
    assert_ok(maze_generate(&recipe, NULL, &maze, NULL));
    if (mechanics)
        add_mechanics(maze);
    return maze;
}

typedef void visitor(const char *format, bytes file);

static void visit_and_free(visitor *visit, const char *format, bytes file)
{
    visit(format, file);
    free(file.data);
}

static void visit_text(visitor *visit, const char *format, const char *text)
{
    bytes narrow = {0}, wide = {0};
    bytes_append(&narrow, text, strlen(text));
    visit_and_free(visit, format, narrow);
    bytes_append(&wide, "\xff\xfe", 2);
    for (; *text > 0 && *text <= '~'; text++)
        bytes_append(&wide, (char[]){*text, 0}, 2);
    if (!*text)
        visit(format, wide);
    free(wide.data);
}

static void visit_micromouse_bytes(visitor *visit)
{
    enum { SIDE = 16 };
    const maze_xy steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    maze_map *maze = generated("kruskal", "square", SIDE, SIDE, 1);
    char walls[SIDE * SIDE] = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        for (int way = 0; way < 4; way++) {
            const maze_xy at = {i / SIDE, SIDE - 1 - i % SIDE},
                          to = {at.x + steps[way].x, at.y + steps[way].y};
            walls[i] = (char)(walls[i] | !maze_is_open(maze, at, to) << way);
        }
    maze_free(maze);
    visit("micromouse-binary", (bytes){walls, sizeof walls});
}

void visit_specimen_files(visitor *visit)
{
    static const char *const typed[][2] = {
        {"maze", "mousemaze 1\n# A comment\nauthor: A\\x20\ndark: yes\nmap:\n#S.~\n#.E~\n"},
        {"maze", "mousemaze 1\nmap:\n+--+--+--+\n|S    |~~|\n+--+  +--+\n|      E |\n+--+--+--+\n"},
        {"maze",
         "mousemaze 2\nice: 1,0 2,0\ncrumbling: 3,0\nhole: 2,2\nbridge: 3,1\ncrate: 1,1\nswitch: 0,1 red\n"
         "gate: 4,1 red shut\ncat: 0,2 kitten\nmap:\nS....\n.....\n.#..E\n"},
        {"maze",
         "mousemaze 2\ngrid: hex\nstart: 0,0\nexit: 2,1\nice: 1,0\ncrate: 1,1\ngate: 0,1 blue open\nmap:\n000\n000\n"},
        {"mazedata", "3\n021\n001\n031\n"},
        {"line-art",
         "Mine\n+--+--+--+\n|S ..... |\n|        |\n+--+--+  +\n|        |\n|       G|\n+--+--+--+\nby me"},
        {"line-art", "+ s +---+---+\r\n|           |\r\n+-------+   |\r\n|           e\r\n+-----------+"},
        {"line-art", "+--+--+--+\n         |\n+--+--+  +\n|\n+--+--+--+"},
        {"line-art", "┌────────┐\n│S       │\n├──┬──╴  │\n│       E│\n└────────┘"},
        {"line-art", " _ _ _\n|_ _  |\n|_ _ _|"},
        {"line-art", "Mine\n┌─╴ ╷ ╷\n├─╴ ╵ │\n└───╴ ╵\n"},
        {"ber", "11111\n1PC01\n111E1\n11111\n"},
        {"hex-digits", "Mine\nD53\nD56\n\n0,0\n(0, 1) # exit\nEESWW\n"},
        {"two-matrices", "2 3\n0 0 1\n0 0 1\n\n1 1 0\n1 1 1\n"},
        {"micromouse", "o---o---o\n|       |\no   o   o\n|   |   |\no---o---o\n"},
        {"micromouse-numbers", "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n"},
        {"movingai", "type octile\nheight 3\nwidth 5\nmap\n@@T@@\n.G.S.\n@W@O@\n"},
        {"csv", "4 5\n1 0\n3 3\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 0 1\n"},
        {"csv",
         "maze = [[1, 1, 1, 1],\n        [1, 2, 0, 1],\n        [1, 0, 3, 1],\n        [1, 1, 1, 1]]\n"},
        {"csv", "01000\n01110\n00010\n01110\n00010\n"},
        {"csv", "# 1 is wall\n2,3\n"},
        {"text", "; # is wall\nS.\n#E\n"},
        {"csv", "start: 1,1\nend: 3,1\n11111\n10001\n11111\n"},
        {"csv",
         "[\n [\n  true,\n  false,\n  true\n ],\n [\n  true,\n  false,\n  false\n ],\n [\n  true,\n  true,\n  true\n ]\n]\n"},
        {"text", "> #####\n> #S  #\n> ### #\n> #E  #\n> #####\n"},
        {"text", "rows = [\"#####\\n\",\n\"#   #\\n\",\n\"### #\\n\"]\n"},
        {"text", "##########\n##🐭    ##\n######  ##\n##🧀    ##\n##########\n"},
        {"text", "⬜⬜🐭⬛⬜\n⬛⬜⬛⬜⬛\n⬜⬜⬜⬜🧀\n⬛⬜⬛⬛⬜\n"},
        {"text", "S #  # \n       \n #  # E\n"},
        {"text", "#####\n\n#  \n\n# ###\n\n#####\n"},
        {"csv", "# 0 is wall\n00000\n11110\n00010\n00010\n"},
        {"text", "A title\n\n  %%%%%%\n  %P   %\n  %%%% %\n  %.   %\n  %%%%%%\nThe end\n"},
        {"text", "##########\n      ####\n####  ####\n####      \n##########\n"},
        {"text", "X X X X X\nX A . . X\nX X X . X\nX B . . X\nX X X X X\n"},
        {"text", "█ ███\n█   █\n███ █\n"}};
    for (size_t i = 0; i < MZ_COUNT(typed); i++)
        visit_text(visit, typed[i][0], typed[i][1]);
    visit_micromouse_bytes(visit);
    for (int index = 0; index < specimen_maze_count(); index++) {
        maze_map *maze = specimen_maze(index, 4);
        const mz_format *format;
        for (size_t i = 0; (format = mz_format_at(i)) != NULL; i++)
            if (mz_check_writable(maze, format->name, NULL) == MAZE_OK)
                visit_and_free(visit, format->name, bytes_of_maze(maze, format->name));
        maze_free(maze);
    }
}

typedef struct look {
    int stroke, passage, margin, caption;
} look;

/* The tile of the block twin at a pixel; -1 before the first. */
static int tile_at(int pixel, look style)
{
    const int pitch = style.stroke + style.passage;
    return pixel < 0 ? -1 : pixel / pitch * 2 + (pixel % pitch >= style.stroke);
}

void visit_specimen_pictures(void (*visit)(const maze_picture *picture))
{
    enum { SIDE = 4, LAST = 2 * SIDE };
    const look styles[] = {{1, 1, 0, 0}, {2, 2, 2, 0}, {3, 3, 0, 0}, {1, 4, 1, 0}, {2, 5, 3, 8}};
    maze_map *maze = generated("kruskal", "square", SIDE, SIDE, 1);
    for (size_t i = 0; i < MZ_COUNT(styles); i++) {
        const look style = styles[i];
        const int width = SIDE * (style.stroke + style.passage) + style.stroke + 2 * style.margin;
        bytes pixels = {0};
        for (int y = -style.caption; y < width; y++)
            for (int x = 0; x < width; x++) {
                const int across = tile_at(x - style.margin, style), down = tile_at(y - style.margin, style);
                const bool within = mz_min(across, down) >= 0 && mz_max(across, down) <= LAST;
                const bool gap = (across == 1 && down == 0) || (across == LAST - 1 && down == LAST);
                const bool letter = y < -1 && x > 8 && x < 20 && x % 4 == 0;
                const bool dark = letter || (within && !gap && mz_twin_is_wall(maze, across, down));
                bytes_append(&pixels, dark ? "\x10" : "\xf0", 1);
            }
        visit(&(maze_picture){(const uint8_t *)pixels.data, width, width + style.caption, (size_t)width});
        free(pixels.data);
    }
    maze_free(maze);
}
