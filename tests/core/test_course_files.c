/* The files of programming courses: each is spelt here from a known maze, and must read back as it. */
#include "frontend/cell_list.h"
#include "support/oracle.h"
#include "support/specimens.h"

#include <stdio.h>
#include <stdlib.h>

static void put(bytes *file, const char *text)
{
    assert_true(bytes_append(file, text, strlen(text)));
}

static int walls_at(const maze_map *maze, int x, int y)
{
    static const maze_xy steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int walls = 0;
    for (int way = 0; way < 4; way++)
        walls |= !maze_is_open(maze, (maze_xy){x, y}, (maze_xy){x + steps[way].x, y + steps[way].y}) << way;
    return walls;
}

static void spell_hex(const maze_map *maze, bytes *file)
{
    const maze_xy size = maze_size(maze);
    for (int y = 0; y < size.y; y++, put(file, "\n"))
        for (int x = 0; x < size.x; x++)
            put(file, (char[]){"0123456789ABCDEF"[walls_at(maze, x, y)], 0});
    char ends[48];
    snprintf(ends, sizeof ends, "\n0,0\n%d,%d\n", size.x - 1, size.y - 1);
    put(file, ends);
}

static void spell_matrices(const maze_map *maze, bytes *file)
{
    const maze_xy size = maze_size(maze);
    char sizes[32];
    snprintf(sizes, sizeof sizes, "%d %d\n", size.y, size.x);
    put(file, sizes);
    for (int way = MZ_EAST; way <= MZ_SOUTH; way++, put(file, "\n"))
        for (int y = 0; y < size.y; y++, put(file, "\n"))
            for (int x = 0; x < size.x; x++)
                put(file, walls_at(maze, x, y) >> way & 1 ? "1 " : "0 ");
}

static void spell_boxes(const maze_map *maze, bytes *file)
{
    static const char *const posts[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                        "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const maze_xy size = maze_size(maze);
    for (int y = 0; y <= size.y; y++, put(file, "\n"))
        for (int x = 0; x <= size.x; x++) {
            const int above = walls_at(maze, x - 1, y - 1), below = walls_at(maze, x, y);
            const bool up = y > 0 && (above & 2), right = x < size.x && (below & 1),
                       down = y < size.y && (below & 8), left = x > 0 && (above & 4);
            put(file, posts[up + 2 * right + 4 * down + 8 * left]);
            put(file, right ? "─" : " ");
        }
}

static maze_map *read_telling(const char *file, mz_reading *reading)
{
    maze_map *maze = NULL;
    const maze_status status = mz_read_file(file, strlen(file), &(mz_read_options){0}, reading, &maze, NULL);
    if (status != MAZE_OK)
        fail_msg("Status %d for:\n%s", status, file);
    return maze;
}

static void assert_reads_however_saved(const char *file, const char *format, uint64_t hash)
{
    static const struct {
        const char *above, *indent, *line_end, *below;
    } habits[] = {{"", "", "\n", ""},
                  {"\xef\xbb\xbf", "", "\r\n", ""},
                  {"\n\n", "    ", "  \r", "\r\r"},
                  {"Level 1\n", "", "\n", "\nMade by me"},
                  {"# \xc3\xd4\xb9\xac\n\n", "\t", "\n", ""},
                  {"21 21\n", "", "\n", ""},
                  {"", "> ", "\n", ""}};
    for (size_t i = 0; i < MZ_COUNT(habits); i++) {
        bytes saved = {0};
        put(&saved, habits[i].above);
        for (const char *at = file; *at; at++) {
            put(&saved, at == file || at[-1] == '\n' ? habits[i].indent : "");
            put(&saved, *at == '\n' ? habits[i].line_end : (char[]){*at, 0});
        }
        put(&saved, habits[i].below);
        mz_reading reading;
        maze_map *maze = read_telling(saved.data, &reading);
        if (strcmp(reading.format, format) != 0 || mz_maze_hash(maze) != hash)
            fail_msg("Misread as %s:\n%s", reading.format, saved.data);
        maze_free(maze);
        free(saved.data);
    }
}

static maze_map *corner_to_corner(uint64_t seed)
{
    const int width = 3 + (int)(seed % 11) * (seed % 5 ? 1 : 4), height = 4 + (int)(seed / 3 % 9);
    maze_map *maze = generated(seed % 2 ? "kruskal" : "backtracker", "square", width, height, seed);
    assert_ok(maze_set_ends(maze, &(maze_xy){0, 0}, &(maze_xy){width - 1, height - 1}, NULL));
    return maze;
}

static void thin_walls_read_back(void **state)
{
    (void)state;
    static const struct {
        const char *format;
        void (*spell)(const maze_map *, bytes *);
    } kinds[] = {{"hex-digits", spell_hex}, {"two-matrices", spell_matrices}, {"line-art", spell_boxes}};
    for (uint64_t seed = 0; seed < 60; seed++) {
        maze_map *maze = corner_to_corner(seed);
        for (size_t i = 0; i < MZ_COUNT(kinds); i++) {
            bytes file = {0};
            kinds[i].spell(maze, &file);
            assert_reads_however_saved(file.data, kinds[i].format, mz_maze_hash(maze));
            free(file.data);
        }
        maze_free(maze);
    }
}

static void other_letters_of_a_ber_map_are_floor(void **state)
{
    (void)state;
    maze_map *maze = sketch("######/#S...#/#.##.#/#E...#/######");
    assert_reads_however_saved("111111\n1PCXe1\n1S1101\n1E0C01\n111111\n", "ber", mz_maze_hash(maze));
    assert_reads_however_saved("111111\n1pc001\n101101\n1e0001\n111111\n", "ber", mz_maze_hash(maze));
    maze_free(maze);
}

static void ends_and_assumptions(void **state)
{
    (void)state;
    const unsigned gaps = MZ_ASSUMED_START | MZ_ASSUMED_EXIT | MZ_ASSUMED_GAPS,
                   corners = MZ_ASSUMED_START | MZ_ASSUMED_EXIT | MZ_ASSUMED_FIRST_TO_LAST;
    const struct {
        const char *file;
        int moves;
        unsigned assumed;
    } files[] = {{"11111\n1PCE1\n11111", 2, MZ_ASSUMED_FLOOR},
                 {"D53\nD56\n\n0,0\n0,1\nEESWW", 5, 0},
                 {"d53\nd56\nExit: (0, 1)\nEntry: (1, 0) # x,y", 4, 0},
                 {"D53\nD56\n\nentry 1,0\nexit (0, 1)", 4, 0},
                 {"D53\nD56\n\n0,0\n1,0\nEESWW", 5, MZ_ASSUMED_Y_FIRST},
                 {"D53\nD56\n\n0,0\n1,2", 3, MZ_ASSUMED_Y_FIRST},
                 {"D53\nD56\n\n0,0\n1,0\nSSS", 1, 0},
                 {"553\n956\nC55", 8, gaps},
                 {"D53\nD76", 3, corners | MZ_ASSUMED_ONE_SIDED_WALLS},
                 {"2 3\n0 0 1\n0 0 1\n\n1 1 0\n1 1 1", 3, corners},
                 {"3 2\n0,0,1\n0,0,0\n1,1,0\n1,1,1", 3, corners | MZ_ASSUMED_ONE_SIDED_WALLS},
                 {"2 3\n0 0 0\n0 0 1\n\n1 1 0\n0 1 1", 3, gaps},
                 {"╷ ╶───┐\n├───╴ │\n╵ ╶───┘", 5, gaps},
                 {"┌ ────┐\n├───╴ │\n└ ────┘", 5, gaps},
                 {"┏━━━━━━━━━━━┓\n┣━━━┳━━━╸   ┃\n┗━━━┻━━━━━━━┛", 3, corners},
                 {"╔╦╗\n╠╩╣\n╚═╝\n#####\n#S E#\n#####\n#####", 2, MZ_ASSUMED_TITLE}};
    for (size_t i = 0; i < MZ_COUNT(files); i++) {
        mz_reading reading;
        maze_map *maze = read_telling(files[i].file, &reading);
        if (oracle_moves(maze) != files[i].moves || reading.assumed != files[i].assumed)
            fail_msg("%d moves, assuming %x:\n%s", oracle_moves(maze), reading.assumed, files[i].file);
        maze_free(maze);
    }
}

static void what_cannot_be_trusted_is_refused(void **state)
{
    (void)state;
    const struct {
        const char *file;
        maze_status status;
        int line;
    } files[] = {
        {"11111\n1PCE1\n101\n11111", MAZE_ROW_LENGTH, 3},
        {"11111\n1PCE1\n1P001\n11111", MAZE_SECOND_START, 3},
        {"11111\n1PCE1\n1?001\n11111", MAZE_BAD_CHARACTER, 3},
        {"11111\n1PCE1\n11111\n\n11111\n1PCE1\n11111", MAZE_SECOND_MAZE, 5},
        {"D53\n956\nC5\n\n0,0\n1,1", MAZE_ROW_LENGTH, 3},
        {"D53\n956\nC5G\n\n0,0\n1,1", MAZE_BAD_CHARACTER, 3},
        {"D53\nD56\n\n0,0\n7,1", MAZE_OFF_GRID, 5},
        {"D53\nD56\n\nD53\nD56", MAZE_SECOND_MAZE, 4},
        /* North is 8 here, and west 1. */
        {"BCB8CB88CD\n5961C37555\n1659A2A634\n3C51AAAC96\nB2A32AE32E", MAZE_WALLS_DISAGREE, 0},
        {"2 3\n0 0 1\n0 0 1\n\n1 1 0", MAZE_SECOND_MAZE, 5},
        {"┌─────┐\n├───╴ │\n│ ╶───┤", MAZE_BOX_ART, 3},
        {"┌─────┐\n\n│ ┌─╴ │\n\n└─┴───┘", MAZE_BOX_ART, 0},
        {"D53\nD76\n\n0,0\n0,1\nEESWW", MAZE_WALLS_DISAGREE, 0},
        {"┌─────┐\n├─ ─╴ │\n└─────┘", MAZE_BOX_ART, 2},
        {"┌─────┐\n├───╴S│\n└─────┘", MAZE_BOX_ART, 2},
        {"┌───┐\n├─╴ │\n└───┘\n\n┌───┐\n├─╴ │\n└───┘", MAZE_SECOND_MAZE, 5},
        {"<?xml version=\"1.0\"?>\n<map tilewidth=\"8\">\n1,1,1,\n1,0,1,\n1,1,1\n</map>", MAZE_TILED_MAP, 0},
        {" {\"layers\": [{\"data\": [1, 0, 1], \"type\": \"tilelayer\"}]}", MAZE_TILED_MAP, 0},
        {"PK\3\4 [Content_Types].xml xl/workbook.xml", MAZE_WORKBOOK, 0},
        {"PK\3\4 mimetypeapplication/vnd.oasis.opendocument.spreadsheet", MAZE_WORKBOOK, 0}};
    for (size_t i = 0; i < MZ_COUNT(files); i++) {
        maze_map *maze = NULL;
        maze_error error = {0};
        const maze_status status = maze_read(files[i].file, strlen(files[i].file), NULL, &maze, &error);
        if (status != files[i].status || error.line != files[i].line)
            fail_msg("Status %d at line %d:\n%s", status, error.line, files[i].file);
    }
}

static void a_wall_is_offered_only_if_it_settles_the_file(void **state)
{
    (void)state;
    static const char *const files[] = {"#####\n#S?E#\n#####", "#####\n#S?E#\n#S  #\n#####"};
    for (int i = 0; i < 2; i++) {
        mz_reading reading;
        maze_map *maze = NULL;
        assert_int_equal(
            mz_read_file(files[i], strlen(files[i]), &(mz_read_options){0}, &reading, &maze, NULL),
            MAZE_BAD_CHARACTER);
        assert_string_equal(reading.candidates[0], i == 0 ? "#" : "");
    }
}

static void cells_may_be_listed_by_rows_or_by_columns(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        maze_map *maze = corner_to_corner(seed), *read = NULL;
        const maze_xy size = maze_size(maze);
        const bool turned = seed % 2, named = seed % 4 < 2;
        const int origin = named ? 1 : 0;
        mz_listed_cell cells[ORACLE_CELLS];
        for (int i = 0; i < size.x * size.y; i++) {
            const int x = i % size.x, y = i / size.x;
            cells[i] = (mz_listed_cell){{origin + (turned ? y : x), origin + (turned ? x : y)},
                                        (uint8_t)walls_at(maze, x, y),
                                        i == 0,
                                        false};
        }
        mz_cell_list list = {cells, maze->grid.cells, named, false, {{0, 0}}, {MZ_NO_PLACE, MZ_NAMED_PLACE}};
        list.ends[1] = named ? cells[list.count - 1].at : (maze_xy){size.x - 1, size.y - 1};
        mz_reading reading;
        assert_ok(mz_read_cell_list(&list, &reading, &read, NULL));
        assert_int_equal(mz_maze_hash(read), mz_maze_hash(maze));
        assert_int_equal(reading.assumed, 0);
        maze_free(read);

        for (size_t i = 0; i < list.count; i++)
            cells[i].walls ^= 15; /* true for a passage */
        assert_int_equal(mz_read_cell_list(&list, &reading, &read, NULL), MAZE_WALLS_DISAGREE);
        cells[1] = cells[0];
        assert_int_equal(mz_read_cell_list(&list, &reading, &read, NULL), MAZE_REPEATED_CELL);
        list.count--;
        assert_int_equal(mz_read_cell_list(&list, &reading, &read, NULL), MAZE_CELL_COUNT);
        maze_free(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(thin_walls_read_back),
                                       cmocka_unit_test(other_letters_of_a_ber_map_are_floor),
                                       cmocka_unit_test(ends_and_assumptions),
                                       cmocka_unit_test(what_cannot_be_trusted_is_refused),
                                       cmocka_unit_test(a_wall_is_offered_only_if_it_settles_the_file),
                                       cmocka_unit_test(cells_may_be_listed_by_rows_or_by_columns)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
