/* The simulator's state, and what its files share. */
#ifndef MZ_SIMULATOR_H
#define MZ_SIMULATOR_H

#include "base/buffer.h"
#include "format/text.h"
#include "frontend/micromouse.h"
#include "model/model.h"

enum { MZ_HEADINGS = 8, MZ_LONGEST_COMMAND = 1024 };
enum { MZ_CELL_TEXT_LETTERS = 10, MZ_CELL_TEXT_ROW = 5 };

/* A place in half cells from the top left. A cell's middle has two odd numbers, an edge's middle has one, and
 * a corner post has none. */
typedef struct mz_spot {
    int x, y;
} mz_spot;

typedef struct mz_stance {
    mz_spot at;
    int heading; /* in eighths of a turn, clockwise from north */
} mz_stance;

enum { MZ_WALL_SENSED = 1, MZ_WALL_DECLARED = 2 };

/* What the program has put on a cell. Each part counts only in the era that it was set in, so that clearing
 * all cells takes no time. */
typedef struct mz_cell_note {
    uint64_t colour_era, text_era;
    mz_colour colour;
    char text[4 * MZ_CELL_TEXT_LETTERS + 2];
} mz_cell_note;

/* In thousandths, which hold every statistic exactly. */
typedef struct mz_tally {
    int64_t distance, turns, effective_distance;
} mz_tally;

typedef struct mz_stats {
    mz_tally total, best, current;
    int64_t first_goal_distance, penalty;
    bool running, reached;
} mz_stats;

/* The newest lines, in a ring. */
typedef struct mz_log {
    mz_log_line lines[MZ_LOG_LINES];
    uint64_t added, taken;
    char unfinished[MZ_LOG_LINE_SIZE];
    size_t unfinished_length;
} mz_log;

struct mz_simulator {
    maze_map *maze;
    mz_simulator_limits limits;
    mz_buffer start_text, goal_text;
    mz_ending ending;

    mz_buffer input, replies;
    size_t obeyed;      /* bytes of the input */
    size_t line_length; /* of the input's last line, which has no end yet */
    bool exited;
    int64_t silent_ms;
    uint64_t commands, invalid_commands, crashes;
    mz_log log;

    mz_stance stance, last_stance;
    const char *reply_on_arrival; /* NULL unless a step is under way */
    double share;                 /* of that step */
    double steps_in_hand;         /* what is left of the time last passed */
    uint64_t steps_allowed;
    int speed;
    bool reset_pressed, picture_changed;
    mz_stats stats;

    uint8_t *wall_marks; /* by spot */
    mz_cell_note *notes; /* by cell */
    uint64_t colour_era, text_era;
};

/* Takes a line without its end. Returns false, having done nothing, if it is a step and none is allowed. */
bool mz_obey(mz_simulator *simulator, mz_span line);

mz_stance mz_starting_stance(const maze_map *maze);
mz_spot mz_spot_ahead(mz_spot from, int heading);
/* Whether something is in the way within so many half steps. A wall that is met is marked as sensed. */
bool mz_sense_wall(mz_simulator *simulator, int heading, int64_t half_steps);
/* Goes as far as it can, and returns whether that was all the way. */
bool mz_drive_forward(mz_simulator *simulator, int64_t half_steps);
void mz_drive_turn(mz_simulator *simulator, int eighths);
void mz_drive_home(mz_simulator *simulator);
/* Where the mouse is drawn. */
mz_point mz_shown_place(const mz_simulator *simulator);

void mz_log_add(mz_log *log, mz_span line, bool invalid_command);
/* Adds the last line, if it never got an end. */
void mz_log_finish(mz_log *log);

static inline mz_spot mz_middle_spot(const mz_grid *grid, mz_cell cell)
{
    maze_xy place = mz_xy_of(grid, cell);
    return (mz_spot){2 * place.x + 1, 2 * place.y + 1};
}

static inline uint8_t *mz_wall_mark(const mz_simulator *simulator, mz_spot spot)
{
    return &simulator->wall_marks[spot.y * (2 * simulator->maze->grid.width + 1) + spot.x];
}

/* Turns the protocol's rows into the maze's, and back. */
static inline int mz_flipped_row(const mz_grid *grid, int row)
{
    return grid->height - 1 - row;
}

static inline char mz_printable(char c)
{
    return (char)((unsigned char)c < ' ' || c == '\x7f' ? ' ' : c);
}

#endif
