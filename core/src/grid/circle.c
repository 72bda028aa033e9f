/* Rings round one middle cell, which is ring 0. Ring r has 6 * 2^floor(log2 r) cells, counted clockwise
 * from the top, so that no cell is much over twice as wide as it is deep.
 * The ways are outwards (one or two), clockwise, inwards and anticlockwise; the middle has six outwards.
 * A cell owns its inward edge and its clockwise edge. */
#include "grid/outline.h"

#include <math.h>

static int band_of(int ring)
{
    return mz_bit_length((uint64_t)ring / 2);
}

static int length_of(int ring)
{
    return ring == 0 ? 1 : 6 << band_of(ring);
}

static mz_cell row_start(int ring)
{
    int band = band_of(ring);
    return ring == 0 ? 0 : (2U << 2 * band) - 1 + (mz_cell)((ring - (1 << band)) * length_of(ring));
}

static int row_of(mz_cell cell)
{
    int first = 1 << mz_bit_length((cell + 1) / 4) / 2;
    return cell == 0 ? 0 : first + (int)(cell - row_start(first)) / length_of(first);
}

static void measure(mz_grid *grid)
{
    grid->width = length_of(grid->height - 1);
    grid->cells = row_start(grid->height);
    grid->extent = (mz_point){2.0 * grid->height, 2.0 * grid->height};
}

static int outward_count(const mz_grid *grid, int ring)
{
    return ring + 1 < grid->height ? length_of(ring + 1) / length_of(ring) : 1;
}

static int links(const mz_grid *grid, mz_cell cell, mz_link *out)
{
    int ring = row_of(cell), count = outward_count(grid, ring);
    mz_cell first = row_start(ring), x = cell - first, length = (mz_cell)length_of(ring);
    for (int i = 0; i < count; i++) {
        mz_cell outer = first + length + x * (mz_cell)count + (mz_cell)i;
        out[i] = (mz_link){outer < grid->cells ? outer : MZ_NO_CELL, 2 * outer};
    }
    if (ring == 0)
        return count;
    mz_cell before = x > 0 ? cell - 1 : first + length - 1, inner_length = (mz_cell)length_of(ring - 1);
    out[count] = (mz_link){x + 1 < length ? cell + 1 : first, 2 * cell + 1};
    out[count + 1] = (mz_link){first - inner_length + x / (length / inner_length), 2 * cell};
    out[count + 2] = (mz_link){before, 2 * before + 1};
    return count + 3;
}

/* `turn` is the share of a full turn, clockwise from the top. */
static mz_point polar(const mz_grid *grid, double radius, double turn)
{
    return (mz_point){grid->height + radius * sin(2 * MZ_PI * turn),
                      grid->height - radius * cos(2 * MZ_PI * turn)};
}

/* From -0.5 to 0.5. */
static double turn_of(const mz_grid *grid, mz_point point)
{
    return atan2(point.x - grid->height, grid->height - point.y) / (2 * MZ_PI);
}

static int sides(const mz_grid *grid, mz_cell cell, mz_side *out)
{
    maze_xy at = mz_xy_of(grid, cell);
    int count = outward_count(grid, at.y);
    double share = 1.0 / length_of(at.y), first = at.x * share, last = first + share;
    mz_point corners[MZ_MAX_WAYS + 1];
    for (int i = 0; i <= count; i++)
        corners[i] = polar(grid, at.y + 1, first + share * i / count);
    if (at.y > 0) {
        corners[count + 1] = polar(grid, at.y, last);
        corners[count + 2] = polar(grid, at.y, first);
    }
    int ways = mz_join_corners(corners, at.y > 0 ? count + 3 : count, out);
    for (int i = 0; i < count; i++)
        out[i].radius = at.y + 1;
    if (at.y > 0)
        out[count + 1].radius = at.y;
    return ways;
}

static mz_point centre(const mz_grid *grid, mz_cell cell)
{
    maze_xy at = mz_xy_of(grid, cell);
    return polar(grid, cell == 0 ? 0 : at.y + 0.5, (at.x + 0.5) / length_of(at.y));
}

/* turn_of(), to a thousandth of a cell and in a third of the time, since a distant view asks for every pixel.
 * It is the arctangent's series, on an angle folded into a sixteenth of a turn. */
static double quick_turn_of(const mz_grid *grid, mz_point point)
{
    double across = point.x - grid->height, up = grid->height - point.y;
    bool steep = fabs(across) > fabs(up);
    double less = steep ? fabs(up) : fabs(across), more = (steep ? fabs(across) : fabs(up)) + 1e-30;
    bool wide = less > 0.4142 * more;
    double ratio = wide ? (less - more) / (less + more) : less / more, square = ratio * ratio, sum = 0;
    MZ_UNROLLED for (int power = 15; power > 0; power -= 2) sum = 1.0 / power - square * sum;
    double turn = ratio * sum * (0.5 / MZ_PI) + (wide ? 0.125 : 0);
    turn = steep ? 0.25 - turn : turn;
    turn = up < 0 ? 0.5 - turn : turn;
    return across < 0 ? -turn : turn;
}

static mz_cell cell_at(const mz_grid *grid, mz_point point)
{
    int ring = (int)mz_distance(point, (mz_point){grid->height, grid->height});
    if (ring >= grid->height)
        return MZ_NO_CELL;
    int length = length_of(ring), x = (int)((quick_turn_of(grid, point) + 1) * length);
    return row_start(ring) + (mz_cell)(x < length ? x : x - length);
}

static double nearest_radius(const mz_grid *grid, mz_box box)
{
    double hub = grid->height;
    return hypot(fmax(0, fmax(box.left - hub, hub - box.right)),
                 fmax(0, fmax(box.top - hub, hub - box.bottom)));
}

static mz_range rows_in(const mz_grid *grid, mz_box box)
{
    double hub = grid->height;
    double farthest = hypot(fmax(hub - box.left, box.right - hub), fmax(hub - box.top, box.bottom - hub));
    return mz_range_within(nearest_radius(grid, box), farthest, grid->height);
}

static mz_range columns_in(const mz_grid *grid, mz_box box, int ring)
{
    int length = length_of(ring);
    if (nearest_radius(grid, box) <= 0)
        return (mz_range){0, length - 1};
    /* Seen from the middle, the box spans less than half a turn, between two of its corners. */
    const mz_point corners[4] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    double base = turn_of(grid, corners[0]), least = 0, most = 0;
    for (int i = 1; i < 4; i++) {
        double apart = remainder(turn_of(grid, corners[i]) - base, 1);
        least = fmin(least, apart);
        most = fmax(most, apart);
    }
    int first = (int)((base + least + 1) * length), count = (int)((base + most + 1) * length) - first + 1;
    return (mz_range){first % length, first % length + mz_min(count, length) - 1};
}

enum { CLOCKWISE, INWARDS, ANTICLOCKWISE, ONLY_OUTWARDS, FIRST_OUTWARDS };

static const char *const way_names[] = {"clockwise", "in",    "anticlockwise", "out",   "out-1", "out-2",
                                        "out-3",     "out-4", "out-5",         "out-6", NULL};

static int name_of_way(const mz_grid *grid, mz_cell cell, int way)
{
    int outwards = outward_count(grid, row_of(cell));
    if (way >= outwards)
        return CLOCKWISE + way - outwards;
    return outwards == 1 ? ONLY_OUTWARDS : FIRST_OUTWARDS + way;
}

static void axes(const mz_grid *grid, mz_cell cell, int out[MZ_AXES])
{
    mz_point at = centre(grid, cell);
    out[0] = (int)(at.x / MZ_LONGEST_STEP);
    out[1] = (int)(at.y / MZ_LONGEST_STEP);
    out[2] = row_of(cell);
}

/* Walls are traced by sectors of so many cells, and no spoke is drawn across more rings than this. Where they
 * are cut does not depend on the area, so pictures of neighbouring areas fit together. */
enum { SECTOR_CELLS = 12, SPOKE_RINGS = 4 };

/* Whether the wall on a cell's anticlockwise side shows. */
static bool has_spoke(const mz_walls *walls, int ring, int x)
{
    mz_cell cell = row_start(ring) + (mz_cell)x,
            before = x > 0 ? cell - 1 : cell + (mz_cell)length_of(ring) - 1;
    return mz_wall_shows(walls, cell, before, 2 * before + 1);
}

static void trace_spokes(const mz_walls *walls, int ring, mz_range cells, const mz_shape_sink *sink)
{
    const mz_grid *grid = walls->grid;
    bool splits = length_of(ring) > length_of(ring - 1), may_continue = ring > 1 && ring % SPOKE_RINGS != 0;
    for (int x = cells.first; x <= cells.last; x++) {
        if (!has_spoke(walls, ring, x) ||
            (may_continue && !(splits && x % 2) && has_spoke(walls, ring - 1, x >> splits)))
            continue;
        int end = ring + 1;
        while (end < grid->height && end % SPOKE_RINGS != 0 &&
               has_spoke(walls, end, x << (band_of(end) - band_of(ring))))
            end++;
        double angle = 2 * MZ_PI * x / length_of(ring), across = sin(angle), up = cos(angle),
               hub = grid->height;
        sink->line(sink->context, (mz_point){hub + ring * across, hub - ring * up},
                   (mz_point){hub + end * across, hub - end * up});
    }
}

/* Along the outside of the cells. */
static void trace_arcs(const mz_walls *walls, int ring, mz_range cells, const mz_shape_sink *sink)
{
    const mz_grid *grid = walls->grid;
    int count = outward_count(grid, ring), length = length_of(ring) * count, begun = -1;
    mz_cell inner = row_start(ring), outer = row_start(ring + 1);
    for (int x = cells.first * count, end = (cells.last + 1) * count; x <= end; x++) {
        mz_cell beyond = ring + 1 < grid->height ? outer + (mz_cell)x : MZ_NO_CELL;
        bool shows = x < end &&
                     mz_wall_shows(walls, inner + (mz_cell)(count == 1 ? x : x / count), beyond, 2 * beyond);
        if (begun >= 0 && (!shows || 4 * (x + 1 - begun) > length)) {
            sink->arc(sink->context, (mz_side){polar(grid, ring + 1, (double)begun / length),
                                               polar(grid, ring + 1, (double)x / length), ring + 1});
            begun = -1;
        }
        if (shows && begun < 0)
            begun = x;
    }
}

/* The columns that columns_in() gives may lie far outside the area, so each sector is looked at first. */
static void trace_walls(const mz_walls *walls, mz_box area, const mz_shape_sink *sink)
{
    const mz_grid *grid = walls->grid;
    mz_range rings = rows_in(grid, area);
    for (int ring = rings.first - rings.first % SPOKE_RINGS; rings.first <= rings.last && ring <= rings.last;
         ring++) {
        int length = length_of(ring), size = mz_min(SECTOR_CELLS, length), sectors = length / size;
        double reach = MZ_PI * (ring + 1) / sectors + SPOKE_RINGS - ring % SPOKE_RINGS;
        mz_range columns = columns_in(grid, area, ring);
        int first = columns.first / size, count = mz_min(columns.last / size - first + 1, sectors);
        for (int sector = first; sector < first + count; sector++) {
            mz_point middle = polar(grid, ring, (sector + 0.5) / sectors);
            if (middle.x < area.left - reach || middle.x > area.right + reach ||
                middle.y < area.top - reach || middle.y > area.bottom + reach)
                continue;
            mz_range cells = {sector % sectors * size, sector % sectors * size + size - 1};
            if (ring >= rings.first)
                trace_arcs(walls, ring, cells, sink);
            if (ring > 0)
                trace_spokes(walls, ring, cells, sink);
        }
    }
}

const mz_grid_kind mz_circle_grid = {
    .name = "circle",
    .letter = 'c',
    .edges_per_cell = 2,
    .least_width = 2,
    .max_side = MZ_MAX_SIDE / 2,
    .in_rings = true,
    .symbol_size = 0.65,
    .extra_reach = 0.12,
    .measure = measure,
    .links = links,
    .sides = sides,
    .centre = centre,
    .cell_at = cell_at,
    .rows_in = rows_in,
    .columns_in = columns_in,
    .row_start = row_start,
    .row_of = row_of,
    .way_names = way_names,
    .name_of_way = name_of_way,
    .axes = axes,
    .trace_walls = trace_walls,
};
