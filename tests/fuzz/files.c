/* The readers of files. */
#include "format/formats.h"
#include "frontend/cell_list.h"
#include "fuzz.h"

static bool read_with(mz_read_options options, const char *data, size_t size, mz_reading *reading)
{
    maze_map *maze = NULL;
    maze_error error = {0};
    const maze_status status = mz_read_file(data, size, &options, reading, &maze, &error);
    REQUIRE(status != MAZE_OK || mz_format_named(reading->format));
    REQUIRE(status != MAZE_WHICH_WALL || reading->candidate_count > 0);
    REQUIRE(reading->candidate_count <= MZ_MAX_CANDIDATES);
    return follow_up(status, maze, &error);
}

/* Gives each answer in turn, if the reader asks which is wall. */
static bool read_and_answer(mz_read_options options, const char *data, size_t size)
{
    mz_reading first, second;
    bool accepted = read_with(options, data, size, &first);
    for (int i = 0; i < first.candidate_count; i++) {
        options.wall = first.candidates[i];
        accepted |= read_with(options, data, size, &second);
    }
    return accepted;
}

bool fuzz_formats(const fuzz_target *target, const char *data, size_t size)
{
    bool accepted = false;
    for (const char *const *format = target->formats; *format; format++)
        accepted |= read_and_answer((mz_read_options){.format = *format}, data, size);
    return accepted;
}

/* What follows a last '!' near the end is also tried as the user's choice of wall. */
bool fuzz_detection(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    for (size_t length = 0; length < MZ_CHARACTER_SIZE && length < size; length++)
        if (data[size - length - 1] == '!') {
            char wall[MZ_CHARACTER_SIZE] = "";
            memcpy(wall, data + size - length, length);
            read_and_answer((mz_read_options){.wall = wall}, data, size - length - 1);
            break;
        }
    return read_and_answer((mz_read_options){0}, data, size);
}

static int32_t coordinate(uint8_t byte)
{
    return byte == 127 ? INT32_MAX : byte == 128 ? INT32_MIN : (int8_t)byte;
}

bool fuzz_cell_list(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    enum { HEAD = 5, MOST_CELLS = 256 };
    const uint8_t *at = (const uint8_t *)data;
    if (size < HEAD)
        return false;
    mz_listed_cell cells[MOST_CELLS];
    mz_cell_list list = {
        .cells = cells,
        .cells_give_places = at[0] & 1,
        .speaks_of_rows = at[0] & 2,
        .ends = {{coordinate(at[1]), coordinate(at[2])}, {coordinate(at[3]), coordinate(at[4])}},
        .end_forms = {(mz_place_form)(at[0] / 4 % 3), (mz_place_form)(at[0] / 16 % 3)}};
    for (size_t i = HEAD; i + 3 <= size && list.count < MOST_CELLS; i += 3)
        cells[list.count++] = (mz_listed_cell){
            {coordinate(at[i]), coordinate(at[i + 1])}, at[i + 2] & 15, at[i + 2] & 16, at[i + 2] & 32};
    maze_map *maze = NULL;
    maze_error error = {0};
    mz_reading reading;
    const maze_status status = mz_read_cell_list(&list, &reading, &maze, &error);
    return follow_up(status, maze, &error);
}
