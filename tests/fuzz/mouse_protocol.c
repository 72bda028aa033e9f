/* A program's output. Obeyed at once, or a byte at a time by a slow mouse, it must come to the same. */
#include "format/text.h"
#include "frontend/micromouse.h"
#include "fuzz.h"
#include "support/check.h"

#include <stdlib.h>

static void keep_replies(mz_simulator *simulator, bytes *replies)
{
    size_t size = 0;
    const char *more = mz_simulator_take_replies(simulator, 0, &size);
    REQUIRE(bytes_append(replies, more, size));
}

static void check_text(void *context, const mz_cell_text *text)
{
    (void)context;
    for (mz_span rest = {text->text, strlen(text->text)}; rest.length > 0;) {
        size_t length = mz_character_length(rest);
        REQUIRE(length > 0);
        rest = (mz_span){rest.text + length, rest.length - length};
    }
}

static mz_simulator_status drive(const maze_map *maze, const char *data, size_t size, bool slowly,
                                 bytes *replies)
{
    mz_simulator *simulator = NULL;
    REQUIRE(mz_simulator_create(maze, (mz_simulator_limits){0}, &simulator, NULL) == MAZE_OK);
    mz_simulator_set_speed(simulator, slowly ? 10 : 0);
    for (size_t at = 0, piece = slowly ? 1 : size; at < size; at += piece) {
        mz_simulator_read_output(simulator, data + at, piece);
        mz_simulator_read_log(simulator, data + at, piece);
        mz_simulator_pass_time(simulator, 3);
        keep_replies(simulator, replies);
    }
    mz_simulator_program_exited(simulator);
    mz_simulator_pass_time(simulator, INT32_MAX);
    keep_replies(simulator, replies);

    const mz_palette palette = {0};
    const mz_scene scene = {{0, 0, 16, 16}, 50, 1, .palette = &palette};
    mz_scene_cell_texts(&scene, simulator, check_text, NULL);
    for (mz_log_line line; mz_simulator_take_log_line(simulator, &line);)
        REQUIRE(!strpbrk(line.text, "\n\r\x1b"));
    mz_simulator_status status = mz_simulator_status_of(simulator);
    mz_simulator_free(simulator);
    return status;
}

bool fuzz_mouse_protocol(const fuzz_target *target, const char *data, size_t size)
{
    (void)target;
    maze_map *maze = sketch("..E./.#../S..#/....");
    bytes quick_replies = {0}, slow_replies = {0};
    const mz_simulator_status quick = drive(maze, data, size, false, &quick_replies);
    const mz_simulator_status slow = drive(maze, data, size, true, &slow_replies);
    REQUIRE(quick.ending == MZ_ENDED_BY_EXIT && slow.ending == MZ_ENDED_BY_EXIT);
    REQUIRE(strcmp(quick_replies.data, slow_replies.data) == 0 && quick.commands == slow.commands);
    maze_xy place;
    REQUIRE(mz_place_at(maze, quick.mouse, &place) &&
            mz_is_floor(maze, mz_cell_of(&maze->grid, place.x, place.y)));
    free(quick_replies.data);
    free(slow_replies.data);
    maze_free(maze);
    return quick.invalid_commands == 0;
}
