/* Pixels as a drawing to trace. */
#include "frontend/trace.h"
#include "fuzz.h"

bool fuzz_tracing(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    const uint8_t *header = (const uint8_t *)data;
    const int pixel_size = size >= 2 && (header[1] & 1) ? 3 : 1;
    if (size < 2 || header[0] == 0 || size - 2 < header[0] * (size_t)pixel_size)
        return false;
    const size_t stride = header[0] * (size_t)pixel_size;
    const mz_colour_picture picture = {header + 2, header[0], (int32_t)((size - 2) / stride), stride,
                                       pixel_size};
    const double slant = (header[1] >> 2) - 16, width = picture.width, height = picture.height;
    const mz_corners corners = {{{slant, -1}, {width, slant}, {width + 1, height}, {0, height - slant}}};
    const mz_picture_options options = {.corners = header[1] & 2 ? &corners : NULL};
    maze_map *maze = NULL;
    maze_error error = {0};
    mz_reading reading;
    const maze_status status = mz_trace_picture(&picture, &options, NULL, &reading, NULL, &maze, &error);
    if (status != MAZE_OK)
        return follow_up(status, maze, &error);
    /* Writing and drawing so many tiles would take most of the time, and other targets do that. */
    REQUIRE(maze->blocks && maze->details.traced);
    REQUIRE(maze->start == MZ_NO_CELL || mz_is_floor(maze, maze->start));
    REQUIRE((mz_require_ends(maze, NULL) != MAZE_OK) == ((reading.assumed & MZ_ENDS_UNSETTLED) != 0));
    maze_free(maze);
    return true;
}
