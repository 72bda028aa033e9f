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

static mz_cell cell_in_ring(const mz_grid *grid, int ring, double turn)
{
    if (ring >= grid->height)
        return MZ_NO_CELL;
    int length = length_of(ring), x = (int)((turn + 1) * length);
    return row_start(ring) + (mz_cell)(x < length ? x : x - length);
}

static mz_cell cell_at(const mz_grid *grid, mz_point point)
{
    return cell_in_ring(grid, (int)mz_distance(point, mz_middle(grid)), turn_of(grid, point));
}

/* turn_of() without a branch, so that compilers do several side by side. It is the arctangent's series, on
 * the angle's half from the nearest diagonal. */
static float quick_turn_of(float across, float up, float radius)
{
    float ratio = (fabsf(across) - fabsf(up)) / (fabsf(across) + fabsf(up) + 1.41421356F * radius + 1e-30F),
          square = ratio * ratio, sum = 0;
    MZ_UNROLLED for (int power = 15; power > 0; power -= 2) sum = 1.0F / (float)power - square * sum;
    return copysignf(0.25F - copysignf(0.125F - ratio * sum * (float)(1 / MZ_PI), up), across);
}

static void cells_at(const mz_grid *grid, const double *xs, double y, mz_cell *cells)
{
    float up = (float)(grid->height - y), across[MZ_POINTS], radii[MZ_POINTS], turns[MZ_POINTS];
    for (int i = 0; i < MZ_POINTS; i++) {
        across[i] = (float)(xs[i] - grid->height);
        radii[i] = sqrtf(across[i] * across[i] + up * up);
    }
    for (int i = 0; i < MZ_POINTS; i++)
        turns[i] = quick_turn_of(across[i], up, radii[i]);
    for (int i = 0; i < MZ_POINTS; i++)
        cells[i] = cell_in_ring(grid, (int)radii[i], turns[i]);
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

/* The turns between which a box lies. */
typedef struct wedge {
    double first, last;
} wedge;

static wedge wedge_round(const mz_grid *grid, mz_box box)
{
    if (nearest_radius(grid, box) <= 0)
        return (wedge){0, 1};
    /* Seen from the middle, the box spans less than half a turn, between two of its corners. */
    const mz_point corners[4] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    double base = turn_of(grid, corners[0]), least = 0, most = 0;
    for (int i = 1; i < 4; i++) {
        double apart = remainder(turn_of(grid, corners[i]) - base, 1);
        least = fmin(least, apart);
        most = fmax(most, apart);
    }
    return (wedge){base + least, base + most};
}

static mz_range columns_between(wedge turns, int ring)
{
    int length = length_of(ring), first = (int)((turns.first + 1) * length),
        count = (int)((turns.last + 1) * length) - first + 1;
    return (mz_range){first % length, first % length + mz_min(count, length) - 1};
}

static mz_range columns_in(const mz_grid *grid, mz_box box, int ring)
{
    return columns_between(wedge_round(grid, box), ring);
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

/* Directions are a sine and a cosine. Those within a sector are turned from its first, to spare the cost of
 * working each one out. */
typedef struct sector {
    int ring, first, count;
    mz_point start;
    mz_point halves[2 * SECTOR_CELLS + 1]; /* the angle of so many half cells */
} sector;

static mz_point direction_of(double turn)
{
    return (mz_point){sin(2 * MZ_PI * turn), cos(2 * MZ_PI * turn)};
}

static mz_point point_in(const mz_grid *grid, const sector *cells, int radius, int halves)
{
    mz_point a = cells->start, b = cells->halves[halves];
    return (mz_point){grid->height + radius * (a.x * b.y + a.y * b.x),
                      grid->height - radius * (a.y * b.y - a.x * b.x)};
}

/* Undoes mz_even_bits(), for a sector's cells. */
static uint32_t spread_bits(uint32_t bits)
{
    uint32_t spread = 0;
    for (int i = 0; i < SECTOR_CELLS; i++)
        spread |= (bits >> i & 1) << 2 * i;
    return spread;
}

/* A bit for each of a sector's cells, set if the wall on its anticlockwise side shows in a ring. That is the
 * sector's own, or one beside it of the same length or twice that. */
static uint32_t spokes_shown(const mz_walls *walls, const sector *cells, int ring)
{
    int doubled = band_of(ring) - band_of(cells->ring);
    mz_cell first = row_start(ring) + ((mz_cell)cells->first << doubled),
            before = cells->first > 0 ? first - 1 : first + (mz_cell)length_of(ring) - 1;
    mz_word floor = ~mz_bits_at(walls->solid, first), floor_before = floor << 1 | mz_has_floor(walls, before),
            thin = mz_even_bits(mz_bits_at(walls->thin, 2 * (size_t)first + 1)) << 1 |
                   mz_bit(walls->thin, 2 * (size_t)before + 1);
    mz_word shown = mz_walls_shown(floor, floor_before, thin);
    return (uint32_t)((doubled ? mz_even_bits(shown) : shown) & mz_low_bits(cells->count));
}

static void trace_spokes(const mz_walls *walls, const sector *cells, const mz_shape_sink *sink)
{
    const mz_grid *grid = walls->grid;
    int ring = cells->ring, further = mz_min(SPOKE_RINGS - 1 - ring % SPOKE_RINGS, grid->height - 1 - ring);
    uint32_t begun = spokes_shown(walls, cells, ring), reaching[SPOKE_RINGS - 1] = {0};
    if (ring == 2) /* the one ring that splits its cells where spokes are not cut */
        begun &= ~spread_bits(spokes_shown(walls, &(sector){.ring = 1, .count = length_of(1)}, 1));
    else if (ring > 1 && ring % SPOKE_RINGS != 0)
        begun &= ~spokes_shown(walls, cells, ring - 1);
    for (int i = 0; i < further; i++)
        reaching[i] = (i > 0 ? reaching[i - 1] : begun) & spokes_shown(walls, cells, ring + 1 + i);
    for (; begun; begun &= begun - 1) {
        int x = mz_lowest_bit(begun), end = ring + 1;
        for (int i = 0; i < SPOKE_RINGS - 1; i++)
            end += (int)(reaching[i] >> x & 1);
        sink->line(sink->context, point_in(grid, cells, ring, 2 * x), point_in(grid, cells, end, 2 * x));
    }
}

/* A bit for each side along the outside of a sector, of which each cell has `outwards`. */
static mz_word arcs_shown(const mz_walls *walls, const sector *cells, int outwards)
{
    mz_cell inner = row_start(cells->ring) + (mz_cell)cells->first,
            outer = row_start(cells->ring + 1) + (mz_cell)(cells->first * outwards);
    mz_word floor = ~mz_bits_at(walls->solid, inner), shown = floor;
    if (outwards > 1)
        floor = cells->ring > 0 ? spread_bits((uint32_t)floor) * 3U : (floor & 1) * UINT32_MAX;
    if (cells->ring + 1 < walls->grid->height)
        shown = mz_walls_shown(floor, ~mz_bits_at(walls->solid, outer),
                               mz_even_bits(mz_bits_at(walls->thin, 2 * (size_t)outer)));
    return shown & mz_low_bits(cells->count * outwards);
}

static void trace_arcs(const mz_walls *walls, const sector *cells, const mz_shape_sink *sink)
{
    const mz_grid *grid = walls->grid;
    int radius = cells->ring + 1, outwards = outward_count(grid, cells->ring),
        longest = length_of(cells->ring) * outwards / 4, halves = outwards > 1 ? 1 : 2;
    for (mz_word shown = arcs_shown(walls, cells, outwards); shown;) {
        int first = mz_lowest_bit(shown), end = first + mz_min(mz_lowest_bit(~(shown >> first)), longest);
        sink->arc(sink->context, (mz_side){point_in(grid, cells, radius, first * halves),
                                           point_in(grid, cells, radius, end * halves), radius});
        shown &= ~mz_low_bits(end);
    }
}

/* The columns between the area's corners may lie far outside it, so each sector is looked at first. */
static void trace_walls(const mz_walls *walls, mz_box area, const mz_shape_sink *sink)
{
    const mz_grid *grid = walls->grid;
    mz_range rings = rows_in(grid, area);
    wedge turns = wedge_round(grid, area);
    sector cells = {0};
    for (int ring = rings.first - rings.first % SPOKE_RINGS, known = 0;
         rings.first <= rings.last && ring <= rings.last; ring++) {
        int length = length_of(ring), size = mz_min(SECTOR_CELLS, length), sectors = length / size;
        /* The middle cell's sides are as long as half cells of a ring of three. */
        for (int i = 0; length != known && i <= 2 * SECTOR_CELLS; i++)
            cells.halves[i] = direction_of(0.5 * i / mz_max(length, 3));
        known = length;
        double reach = MZ_PI * (ring + 1) / sectors + SPOKE_RINGS - ring % SPOKE_RINGS;
        mz_range columns = columns_between(turns, ring);
        int first = columns.first / size, count = mz_min(columns.last / size - first + 1, sectors);
        cells.ring = ring;
        cells.count = size;
        for (int i = first; i < first + count; i++) {
            cells.first = (i < sectors ? i : i - sectors) * size;
            cells.start = direction_of((double)cells.first / length);
            mz_point middle = point_in(grid, &cells, ring, size);
            if (middle.x < area.left - reach || middle.x > area.right + reach ||
                middle.y < area.top - reach || middle.y > area.bottom + reach)
                continue;
            if (ring >= rings.first)
                trace_arcs(walls, &cells, sink);
            if (ring > 0)
                trace_spokes(walls, &cells, sink);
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
    .cells_at = cells_at,
    .rows_in = rows_in,
    .columns_in = columns_in,
    .row_start = row_start,
    .row_of = row_of,
    .way_names = way_names,
    .name_of_way = name_of_way,
    .axes = axes,
    .trace_walls = trace_walls,
};
