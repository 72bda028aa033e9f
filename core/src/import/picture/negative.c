/* Blocks whose outer wall has the paper's colour show only their passages, which then pass for walls. */
#include "import/picture/plan.h"

enum {
    LEAST_CELLS = 9,
    /* A larger plan is a pixel to a tile, which is no plot or screenshot. */
    MOST_TILES = 1 << 18,
    /* Passages may stick out through the outer wall at so many places. */
    MOST_ENTRANCES = 2
};

static bool is_inked(const mz_plan *plan, int x, int y)
{
    return mz_tile_or_outside(plan, x, y) & (MZ_TILE_WALL | MZ_TILE_TINTED);
}

/* The box round all the ink but its entrances. Returns how many tiles have ink. */
static int64_t box_of_passages(const mz_plan *plan, mz_tile_box *box)
{
    int64_t inked = 0;
    int at[2];
    *box = (mz_tile_box){{plan->width, plan->height}, {0, 0}};
    for (at[1] = 0; at[1] < plan->height; at[1]++)
        for (at[0] = 0; at[0] < plan->width; at[0]++) {
            if (!is_inked(plan, at[0], at[1]))
                continue;
            inked++;
            for (int axis = 0; axis < 2; axis++)
                if (is_inked(plan, at[0] + axis, at[1] + !axis)) {
                    box->first[axis] = mz_min(box->first[axis], at[axis]);
                    box->last[axis] = mz_max(box->last[axis], at[axis]);
                }
        }
    return inked;
}

/* Passages join every cell, and meet the rim often. Walls that had as many gaps would fall to pieces. */
static bool are_passages(const mz_plan *plan, mz_tile_box box, int64_t inked)
{
    int64_t cells = 0, links = 0, gaps = 0;
    for (int y = box.first[1]; y <= box.last[1]; y++)
        for (int x = box.first[0]; x <= box.last[0]; x++) {
            const int odd = (x - box.first[0]) % 2 + (y - box.first[1]) % 2;
            const bool has_ink = is_inked(plan, x, y);
            if (odd != 1 && has_ink != (odd == 0))
                return false;
            cells += odd == 0;
            links += odd == 1 && has_ink;
            gaps +=
                !has_ink && (x == box.first[0] || x == box.last[0] || y == box.first[1] || y == box.last[1]);
        }
    return cells >= LEAST_CELLS && links >= cells - 1 && gaps > MOST_ENTRANCES &&
           inked - cells - links <= MOST_ENTRANCES;
}

/* Gives the lattice just the cells of a box, which may reach one beyond it. */
static bool fit_lattice(mz_lattice *lattice, mz_tile_box box)
{
    for (int axis = 0; axis < 2; axis++) {
        const int cells = box.last[axis] - box.first[axis] + 1;
        double *lines = mz_allocate((size_t)cells + 1, sizeof *lines);
        if (!lines)
            return false;
        for (int i = 0; i <= cells; i++) {
            const int wanted = box.first[axis] + i, known = mz_clamp(wanted, 0, lattice->cells[axis]);
            lines[i] = lattice->lines[axis][known] + (wanted - known) * lattice->pitch[axis];
        }
        mz_release(lattice->lines[axis]);
        lattice->lines[axis] = lines;
        lattice->cells[axis] = cells;
    }
    return true;
}

bool mz_turn_negative(mz_lattice *lattice, mz_plan *plan)
{
    if (plan->step != 1 || plan->width * (int64_t)plan->height > MOST_TILES)
        return true;
    mz_tile_box box;
    const int64_t inked = box_of_passages(plan, &box);
    if (!are_passages(plan, box, inked))
        return true;
    box = (mz_tile_box){{box.first[0] - 1, box.first[1] - 1}, {box.last[0] + 1, box.last[1] + 1}};
    const int width = box.last[0] - box.first[0] + 1, height = box.last[1] - box.first[1] + 1;
    const mz_plan turned = {mz_allocate((size_t)width, (size_t)height), width, height, 1,
                            {{0, 0}, {width - 1, height - 1}},          false, true};
    if (!turned.tiles)
        return false;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const int tile = mz_tile_or_outside(plan, box.first[0] + x, box.first[1] + y);
            *mz_tile(&turned, x, y) =
                (uint8_t)((tile & (MZ_TILE_TINTED | MZ_TILE_UNCLEAR)) |
                          (is_inked(plan, box.first[0] + x, box.first[1] + y) ? 0 : MZ_TILE_WALL));
        }
    mz_release(plan->tiles);
    *plan = turned;
    return fit_lattice(lattice, box);
}
