/* A program's run: its output cut into commands, the pace at which they are obeyed, and what ends it. */
#include "micromouse/simulator.h"

#include "base/memory.h"

/* A program that waits for each reply comes nowhere near these. */
enum { MOST_WAITING_BYTES = 4 << 20, MOST_UNREAD_BYTES = 1 << 20 };
enum { STUCK_MS = 3000 };
/* Systems limit the size of a program's environment. */
enum { MOST_GOALS_TOLD = 256 };

static maze_status check_maze(const maze_map *maze, maze_error *error)
{
    int side = mz_max(maze->grid.width, maze->grid.height);
    if (!mz_is_square(&maze->grid))
        return mz_fail(error, MAZE_SQUARES_ONLY);
    if (mz_has_mechanics(maze))
        return mz_fail(error, MAZE_PLAIN_ONLY);
    if (side > MZ_MOST_SIMULATED_SIDE)
        return mz_fail_count(error, MAZE_TOO_LARGE, side, MZ_MOST_SIMULATED_SIDE);
    return mz_require_ends(maze, error);
}

static maze_xy protocol_place(const maze_map *maze, mz_cell cell)
{
    maze_xy place = mz_xy_of(&maze->grid, cell);
    return (maze_xy){place.x, mz_flipped_row(&maze->grid, place.y)};
}

static void add_place(mz_buffer *text, maze_xy place)
{
    mz_buffer_add_text(text, text->size > 0 ? " " : "");
    mz_buffer_add_number(text, (uint64_t)place.x);
    mz_buffer_add_text(text, ",");
    mz_buffer_add_number(text, (uint64_t)place.y);
}

static bool set_up(mz_simulator *simulator, const maze_map *maze)
{
    simulator->maze = mz_maze_copy(maze);
    simulator->notes = mz_allocate(maze->grid.cells, sizeof *simulator->notes);
    simulator->wall_marks = mz_allocate(2 * (size_t)maze->grid.width + 1, 2 * (size_t)maze->grid.height + 1);
    simulator->stance = simulator->last_stance = mz_starting_stance(maze);
    simulator->stats.reached = !mz_is_bare(maze, maze->start);
    simulator->steps_allowed = MZ_ALL_STEPS;
    simulator->colour_era = simulator->text_era = 1;
    add_place(&simulator->start_text, protocol_place(maze, maze->start));
    for (size_t i = 0; i < maze->item_count && i < MOST_GOALS_TOLD; i++)
        add_place(&simulator->goal_text, protocol_place(maze, maze->items[i].cell));
    return simulator->maze && simulator->notes && simulator->wall_marks && !simulator->start_text.failed &&
           !simulator->goal_text.failed;
}

maze_status mz_simulator_create(const maze_map *maze, mz_simulator_limits limits, mz_simulator **simulator,
                                maze_error *error)
{
    maze_status status = check_maze(maze, error);
    if (status != MAZE_OK)
        return status;
    mz_simulator *made = mz_allocate(1, sizeof *made);
    if (!made || !set_up(made, maze)) {
        mz_simulator_free(made);
        return mz_fail(error, MAZE_NO_MEMORY);
    }
    made->limits = limits;
    *simulator = made;
    return MAZE_OK;
}

void mz_simulator_free(mz_simulator *simulator)
{
    if (!simulator)
        return;
    maze_free(simulator->maze);
    mz_buffer_free(&simulator->start_text);
    mz_buffer_free(&simulator->goal_text);
    mz_buffer_free(&simulator->input);
    mz_buffer_free(&simulator->replies);
    mz_release(simulator->wall_marks);
    mz_release(simulator->notes);
    mz_release(simulator);
}

const char *mz_simulator_variable(const mz_simulator *simulator, size_t index, const char **value)
{
    *value = mz_buffer_text(index == 0 ? &simulator->start_text : &simulator->goal_text);
    return index == 0 ? "MOUSE_START" : index == 1 ? "MOUSE_GOALS" : NULL;
}

const char *mz_ending_name(mz_ending ending)
{
    static const char *const names[] = {"running",      "exit",        "stopped",  "timeout",
                                        "max-commands", "not-reading", "no-memory"};
    return names[ending];
}

static void end(mz_simulator *simulator, mz_ending ending)
{
    if (simulator->ending != MZ_NOT_ENDED)
        return;
    simulator->ending = ending;
    simulator->reply_on_arrival = NULL;
    simulator->picture_changed = true;
    mz_log_finish(&simulator->log);
}

/* Spends the time in hand on the step that is under way. Returns whether the mouse has arrived. */
static bool finish_step(mz_simulator *simulator)
{
    if (!simulator->reply_on_arrival)
        return true;
    simulator->picture_changed = true;
    simulator->share += simulator->speed > 0 ? simulator->steps_in_hand : 1;
    simulator->steps_in_hand = fmax(0, simulator->share - 1);
    if (simulator->share < 1)
        return false;
    mz_buffer_add_text(&simulator->replies, simulator->reply_on_arrival);
    simulator->reply_on_arrival = NULL;
    return true;
}

static bool has_whole_line(const mz_simulator *simulator)
{
    return simulator->obeyed + simulator->line_length < simulator->input.size;
}

static bool obey_next_line(mz_simulator *simulator)
{
    const char *line = simulator->input.bytes + simulator->obeyed;
    const char *line_end = memchr(line, '\n', simulator->input.size - simulator->obeyed);
    size_t length = (size_t)(line_end - line);
    if (!mz_obey(simulator, (mz_span){line, length}))
        return false;
    simulator->obeyed += length + 1;
    simulator->silent_ms = 0;
    if (++simulator->commands == simulator->limits.commands)
        end(simulator, MZ_ENDED_BY_COMMAND_LIMIT);
    return true;
}

static void obey_what_is_due(mz_simulator *simulator)
{
    mz_buffer *input = &simulator->input;
    if (input->failed)
        end(simulator, MZ_ENDED_BY_NO_MEMORY);
    while (simulator->ending == MZ_NOT_ENDED && finish_step(simulator) && has_whole_line(simulator))
        if (!obey_next_line(simulator))
            break;
    if (simulator->obeyed > input->size / 2) {
        input->size -= simulator->obeyed;
        memmove(input->bytes, input->bytes + simulator->obeyed, input->size + 1);
        simulator->obeyed = 0;
    }
    if (simulator->replies.failed)
        end(simulator, MZ_ENDED_BY_NO_MEMORY);
    if (input->size - simulator->obeyed > MOST_WAITING_BYTES)
        end(simulator, MZ_ENDED_BY_NOT_READING);
    if (simulator->exited && !simulator->reply_on_arrival && !has_whole_line(simulator))
        end(simulator, MZ_ENDED_BY_EXIT);
}

void mz_simulator_read_output(mz_simulator *simulator, const char *bytes, size_t size)
{
    if (simulator->ending != MZ_NOT_ENDED)
        return;
    /* Of a line that is too long, just enough is kept to tell that it is. */
    for (const char *c = bytes; c < bytes + size; c++) {
        if (*c == '\r' || (*c != '\n' && simulator->line_length > MZ_LONGEST_COMMAND))
            continue;
        mz_buffer_add(&simulator->input, c, 1);
        simulator->line_length = *c == '\n' ? 0 : simulator->line_length + 1;
    }
    obey_what_is_due(simulator);
}

const char *mz_simulator_take_replies(mz_simulator *simulator, size_t unread, size_t *size)
{
    if (unread > MOST_UNREAD_BYTES)
        end(simulator, MZ_ENDED_BY_NOT_READING);
    *size = simulator->replies.size;
    simulator->replies.size = 0;
    return mz_buffer_text(&simulator->replies);
}

void mz_simulator_program_exited(mz_simulator *simulator)
{
    simulator->exited = true;
    mz_log_finish(&simulator->log);
    mz_simulator_read_output(simulator, "\n", simulator->line_length > 0);
}

void mz_simulator_stop(mz_simulator *simulator)
{
    end(simulator, MZ_ENDED_BY_USER);
}

void mz_simulator_allow_steps(mz_simulator *simulator, uint64_t steps)
{
    simulator->steps_allowed = steps;
    simulator->steps_in_hand = 0;
    obey_what_is_due(simulator);
}

void mz_simulator_set_speed(mz_simulator *simulator, int steps_a_second)
{
    simulator->speed = steps_a_second;
}

bool mz_simulator_pass_time(mz_simulator *simulator, int64_t ms)
{
    if (!simulator->reply_on_arrival && !has_whole_line(simulator))
        simulator->silent_ms += ms;
    if (simulator->limits.silence_ms > 0 && simulator->silent_ms >= simulator->limits.silence_ms)
        end(simulator, MZ_ENDED_BY_SILENCE);
    simulator->steps_in_hand = (double)ms * simulator->speed / 1000;
    obey_what_is_due(simulator);
    bool changed = simulator->picture_changed;
    simulator->picture_changed = false;
    return changed;
}

void mz_simulator_press_reset(mz_simulator *simulator)
{
    simulator->reset_pressed = true;
}

mz_simulator_status mz_simulator_status_of(const mz_simulator *simulator)
{
    return (mz_simulator_status){.ending = simulator->ending,
                                 .start = protocol_place(simulator->maze, simulator->maze->start),
                                 .mouse = mz_shown_place(simulator),
                                 .reached = simulator->stats.reached,
                                 .reset_pressed = simulator->reset_pressed,
                                 .seems_stuck = simulator->silent_ms >= STUCK_MS,
                                 .commands = simulator->commands,
                                 .invalid_commands = simulator->invalid_commands,
                                 .crashes = simulator->crashes};
}
