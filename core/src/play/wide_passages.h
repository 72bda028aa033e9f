/* Steering in a traced maze, whose passages are several tiles wide, slanting and bumpy. */
#ifndef MZ_WIDE_PASSAGES_H
#define MZ_WIDE_PASSAGES_H

#include "model/model.h"

static inline bool mz_has_wide_passages(const maze_map *maze)
{
    return maze->details.traced && maze->blocks;
}

/* Where a wall blocks `way`: the step aside that soon gets round it, or that reaches the cheese. Otherwise,
 * and where both sides are as good, `way` itself. */
int mz_way_round_bump(const maze_map *maze, mz_cell cell, int way);

enum { MZ_BEELINE_REACH = 40, MZ_BEELINE_SIDE = 2 * MZ_BEELINE_REACH + 1 };

/* A walk that keeps close to a straight line, and ends as near the line's end as walls allow. */
typedef struct mz_beeline {
    maze_xy origin;
    mz_cell end;
    uint8_t ways[MZ_BEELINE_SIDE * MZ_BEELINE_SIDE]; /* by tile around the origin */
} mz_beeline;

void mz_plan_beeline(mz_beeline *line, const maze_map *maze, mz_cell from, mz_point goal);
/* The way on from a cell, or -1 if the walk does not go on from there. */
int mz_beeline_way(const mz_beeline *line, const maze_map *maze, mz_cell cell);

#endif
