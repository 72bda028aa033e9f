/* A mouse that somebody's program drives, by the protocol of the mms micromouse simulator. A front end runs
 * the program, brings its output here, and takes the replies back. Whatever the program sends, memory stays
 * bounded. Places are the protocol's: 0,0 is the bottom left. */
#ifndef MZ_FRONTEND_MICROMOUSE_H
#define MZ_FRONTEND_MICROMOUSE_H

#include "frontend/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_simulator mz_simulator;

enum { MZ_MOST_SIMULATED_SIDE = 1024 };

/* 0 is no limit. */
typedef struct mz_simulator_limits {
    uint64_t commands;  /* every line counts */
    int64_t silence_ms; /* without a whole line on standard output */
} mz_simulator_limits;

/* Works on a copy of the maze. Fails with MAZE_SQUARES_ONLY, MAZE_PLAIN_ONLY, MAZE_TOO_LARGE, or for want of
 * ends. The mouse is not held back until mz_simulator_set_speed() or mz_simulator_allow_steps() says so. */
maze_status mz_simulator_create(const maze_map *maze, mz_simulator_limits limits, mz_simulator **simulator,
                                maze_error *error);
void mz_simulator_free(mz_simulator *simulator);

/* 16 by 16 as in a contest, with the start at 0,0 and cheese in the four middle cells. A wall follower can
 * solve it. */
maze_status mz_practice_maze(uint64_t seed, maze_map **maze, maze_error *error);

/* The protocol cannot say where the start and the cheese are, so the program's environment does. From index 0
 * until NULL is returned; the strings are the simulator's. */
const char *mz_simulator_variable(const mz_simulator *simulator, size_t index, const char **value);

/* What the program wrote on standard output and on standard error, in pieces of any size. */
void mz_simulator_read_output(mz_simulator *simulator, const char *bytes, size_t size);
void mz_simulator_read_log(mz_simulator *simulator, const char *bytes, size_t size);
/* The replies since the last call, which last until the next call of any function here. `unread` is how many
 * bytes of earlier ones the front end still holds. */
const char *mz_simulator_take_replies(mz_simulator *simulator, size_t unread, size_t *size);
/* The commands that it left are still obeyed. */
void mz_simulator_program_exited(mz_simulator *simulator);
void mz_simulator_stop(mz_simulator *simulator);

/* A step is a command that moves or turns the mouse. Its reply waits until the mouse has arrived. */
#define MZ_ALL_STEPS UINT64_MAX
void mz_simulator_allow_steps(mz_simulator *simulator, uint64_t steps);
void mz_simulator_set_speed(mz_simulator *simulator, int steps_a_second);
/* Returns whether the picture has changed since the last call. */
bool mz_simulator_pass_time(mz_simulator *simulator, int64_t ms);
void mz_simulator_press_reset(mz_simulator *simulator);

/* Once it is not MZ_NOT_ENDED, the front end ends the program. */
typedef enum mz_ending {
    MZ_NOT_ENDED,
    MZ_ENDED_BY_EXIT,
    MZ_ENDED_BY_USER,
    MZ_ENDED_BY_SILENCE,
    MZ_ENDED_BY_COMMAND_LIMIT,
    MZ_ENDED_BY_NOT_READING, /* too many replies lie unread, or too many commands did not wait for one */
    MZ_ENDED_BY_NO_MEMORY
} mz_ending;

/* A word for scripts, such as "timeout". */
const char *mz_ending_name(mz_ending ending);

typedef struct mz_simulator_status {
    mz_ending ending;
    maze_xy start;
    mz_point mouse; /* as it is drawn, in maze units */
    bool reached;
    bool reset_pressed; /* and not yet acknowledged */
    bool seems_stuck;   /* it has been the program's turn for some seconds */
    uint64_t commands, invalid_commands, crashes;
} mz_simulator_status;

mz_simulator_status mz_simulator_status_of(const mz_simulator *simulator);

/* The three measures come in the same order for each kind of run. */
typedef enum mz_stat {
    MZ_TOTAL_DISTANCE,
    MZ_TOTAL_TURNS,
    MZ_TOTAL_EFFECTIVE_DISTANCE,
    MZ_BEST_RUN_DISTANCE,
    MZ_BEST_RUN_TURNS,
    MZ_BEST_RUN_EFFECTIVE_DISTANCE,
    MZ_CURRENT_RUN_DISTANCE,
    MZ_CURRENT_RUN_TURNS,
    MZ_CURRENT_RUN_EFFECTIVE_DISTANCE,
    MZ_SCORE,
    MZ_FIRST_GOAL_DISTANCE /* not in the protocol */
} mz_stat;

typedef struct mz_stat_text {
    char digits[32]; /* with a point if it needs one; empty if there is no such number yet */
} mz_stat_text;

/* As getStat spells it, from index 0 until NULL. */
const char *mz_stat_name(size_t stat);
mz_stat_text mz_simulator_stat(const mz_simulator *simulator, mz_stat stat);

enum { MZ_LOG_LINES = 500, MZ_LOG_LINE_SIZE = 400 };

typedef struct mz_log_line {
    char text[MZ_LOG_LINE_SIZE]; /* cut short if need be, and with no control characters */
    bool invalid_command;        /* or else it came from standard error */
    uint64_t lost_before;        /* lines that were not taken in time */
} mz_log_line;

/* The oldest line not yet taken. False if there is none. */
bool mz_simulator_take_log_line(mz_simulator *simulator, mz_log_line *line);

/* All that lies over mz_scene_board(), but for the program's text. */
maze_status mz_scene_simulator(const mz_scene *scene, const mz_simulator *simulator);

typedef struct mz_cell_text {
    const char *text; /* UTF-8, in one row or two */
    mz_point centre;
    double size; /* of its letters */
    mz_colour colour;
} mz_cell_text;

/* Calls `paint` for each text within the scene's area that is large enough to read. It uses no painter. */
void mz_scene_cell_texts(const mz_scene *scene, const mz_simulator *simulator,
                         void (*paint)(void *context, const mz_cell_text *text), void *context);

#ifdef __cplusplus
}
#endif

#endif
