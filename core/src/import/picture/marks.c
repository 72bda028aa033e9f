/* Floods each patch of ink, and keeps those that are shaped like a dot. */
#include "import/picture/marks.h"

#include "base/list.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A patch that is longer, or that fills less of its box, is a piece of a line. A triangle fills half. */
#define MOST_ASPECT 2.1
#define LEAST_FILL 0.42
/* A mark that is smaller than this share of the largest is a speck, or the fringe of another. */
#define LEAST_SHARE_OF_LARGEST 0.34
/* In pixels. A smaller mark has none whose neighbours all belong to it. */
#define SETTLED_SIZE 3
/* Marks under this share of another's size are not like it. */
#define LEAST_ALIKE_SHARE 0.5

enum { MOST_ALIKE = 3, STRENGTH_TOLERANCE = 24 };

typedef struct patch {
    int left, top, right, bottom;
    double pixels;
    bool is_wall_ink;
    int hue;
    int strength; /* the greatest */
    int contacts; /* with ink of another kind */
} patch;

typedef struct search {
    const mz_ink *ink;
    mz_word *seen;
    mz_list waiting;
} search;

/* A colour may be much paler than the walls. */
static bool is_inked(const mz_ink *ink, size_t pixel)
{
    return ink->walls[pixel] ? ink->walls[pixel] > ink->threshold
                             : 3 * ink->strength[pixel] > 2 * ink->threshold;
}

static bool is_part_of(const mz_ink *ink, size_t pixel, const patch *found)
{
    return found->is_wall_ink ? ink->walls[pixel] != 0
                              : ink->walls[pixel] == 0 && mz_hues_match(found->hue, mz_hue_at(ink, pixel));
}

/* Where two colours meet they blend, so a patch takes its hue from a pixel whose neighbours have it too. */
static bool has_settled_hue(const mz_ink *ink, int x, int y)
{
    if (x == 0 || y == 0 || x + 1 == ink->width || y + 1 == ink->height)
        return false;
    const int hue = mz_hue_at(ink, mz_pixel_at(ink, x, y));
    return hue == mz_hue_at(ink, mz_pixel_at(ink, x - 1, y)) &&
           hue == mz_hue_at(ink, mz_pixel_at(ink, x + 1, y)) &&
           hue == mz_hue_at(ink, mz_pixel_at(ink, x, y - 1)) &&
           hue == mz_hue_at(ink, mz_pixel_at(ink, x, y + 1));
}

static bool flood_patch(search *marks, size_t first, patch *found)
{
    const mz_ink *ink = marks->ink;
    *found = (patch){.left = ink->width,
                     .top = ink->height,
                     .is_wall_ink = ink->walls[first] != 0,
                     .hue = mz_hue_at(ink, first)};
    mz_bit_set(marks->seen, first);
    bool enough_memory = mz_list_push(&marks->waiting, (uint32_t)first);
    while (enough_memory && marks->waiting.count > 0) {
        const uint32_t pixel = marks->waiting.items[--marks->waiting.count];
        const int x = (int)(pixel % (uint32_t)ink->width), y = (int)(pixel / (uint32_t)ink->width);
        found->left = mz_min(found->left, x);
        found->top = mz_min(found->top, y);
        found->right = mz_max(found->right, x + 1);
        found->bottom = mz_max(found->bottom, y + 1);
        found->pixels++;
        found->strength = mz_max(found->strength, ink->strength[pixel]);
        for (int row = mz_max(0, y - 1); row <= mz_min(ink->height - 1, y + 1); row++)
            for (int column = mz_max(0, x - 1); column <= mz_min(ink->width - 1, x + 1); column++) {
                const size_t near = mz_pixel_at(ink, column, row);
                if (!is_inked(ink, near))
                    continue;
                if (!is_part_of(ink, near, found)) {
                    found->contacts++;
                } else if (!mz_bit(marks->seen, near)) {
                    mz_bit_set(marks->seen, near);
                    enough_memory &= mz_list_push(&marks->waiting, (uint32_t)near);
                }
            }
    }
    return enough_memory;
}

/* Whether it is one of many in one colour, as the dashes or tiles of a route or of a search are. */
static bool is_common(const mz_marks *marks, const mz_mark *mark)
{
    int alike = 0;
    for (const mz_mark *other = marks->at; other < marks->at + marks->count; other++)
        alike += other->hue == mark->hue && abs(other->strength - mark->strength) <= STRENGTH_TOLERANCE &&
                 other->size >= LEAST_ALIKE_SHARE * mark->size;
    return mark->hue != MZ_NO_HUE && alike > MOST_ALIKE;
}

/* Drops a common mark for a rare one, or else the smallest for a larger one. */
static bool make_room(mz_marks *marks, const mz_mark *added)
{
    if (is_common(marks, added))
        return false;
    mz_mark *worst = marks->at, *end = marks->at + marks->count;
    while (worst < end && !is_common(marks, worst))
        worst++;
    if (worst == end) {
        worst = marks->at;
        for (mz_mark *mark = marks->at; mark < end; mark++)
            worst = mark->size < worst->size ? mark : worst;
        if (worst->size >= added->size)
            return false;
    }
    memmove(worst, worst + 1, (size_t)(marks->at + --marks->count - worst) * sizeof *worst);
    return true;
}

static void add_if_mark(const mz_ink *ink, const patch *found, double least, double most, mz_marks *marks)
{
    const double width = found->right - found->left, height = found->bottom - found->top;
    const double size = fmax(width, height);
    if (size < least || size > most || size > MOST_ASPECT * fmin(width, height) ||
        found->pixels < LEAST_FILL * width * height)
        return;
    /* In the walls' ink, a faint patch is a shadow or noise, and one that touches a colour is its fringe. */
    if (found->is_wall_ink ? 3 * found->strength < 2 * ink->full || found->contacts > 0
                           : found->strength <= ink->threshold)
        return;
    const mz_point middle = {found->left + width / 2, found->top + height / 2};
    const int hue =
        found->is_wall_ink ? mz_hue_at(ink, mz_pixel_at(ink, (int)middle.x, (int)middle.y)) : found->hue;
    const mz_mark mark = {middle, size, hue, found->strength};
    if (marks->count < MZ_MAX_MARKS || make_room(marks, &mark))
        marks->at[marks->count++] = mark;
}

bool mz_find_marks(const mz_ink *ink, double least, double most, bool with_wall_hue, mz_marks *marks)
{
    marks->count = 0;
    if (mz_ink_is_grey(ink) && !with_wall_hue)
        return true;
    search state = {ink, mz_plane(mz_pixel_at(ink, 0, ink->height)), {0}};
    bool enough_memory = state.seen != NULL;
    for (int y = 0; enough_memory && y < ink->height; y++)
        for (int x = 0; enough_memory && x < ink->width; x++) {
            const size_t pixel = mz_pixel_at(ink, x, y);
            if (!is_inked(ink, pixel) || mz_bit(state.seen, pixel) ||
                !(ink->walls[pixel] ? with_wall_hue : least < SETTLED_SIZE || has_settled_hue(ink, x, y)))
                continue;
            patch found;
            enough_memory = flood_patch(&state, pixel, &found);
            add_if_mark(ink, &found, least, most, marks);
        }
    mz_release(state.seen);
    mz_list_free(&state.waiting);
    return enough_memory;
}

/* Counts the marks of a hue that are neither specks nor common, and gives the first two. MZ_ANY_HUE leaves
 * out the grey. */
static int marks_of_hue(const mz_marks *marks, int hue, const mz_mark **two)
{
    double largest = 0;
    int count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (const mz_mark *mark = marks->at; mark < marks->at + marks->count; mark++) {
            if (!mz_hues_match(mark->hue, hue) || (hue == MZ_ANY_HUE && mark->hue == MZ_NO_HUE) ||
                is_common(marks, mark))
                continue;
            largest = fmax(largest, mark->size);
            if (pass == 1 && mark->size >= LEAST_SHARE_OF_LARGEST * largest && count++ < 2)
                two[count - 1] = mark;
        }
    return count;
}

void mz_choose_end_marks(const mz_marks *marks, const mz_mark **start, const mz_mark **exit)
{
    const mz_mark *green[2], *red[2], *two[2], *grey[2];
    *start = marks_of_hue(marks, MZ_GREEN_HUE, green) == 1 ? green[0] : NULL;
    *exit = marks_of_hue(marks, MZ_RED_HUE, red) == 1 ? red[0] : NULL;
    const int coloured = marks_of_hue(marks, MZ_ANY_HUE, two), greys = marks_of_hue(marks, MZ_NO_HUE, grey);
    if ((*start && *exit) || (coloured != 2 && coloured + greys != 2))
        return;
    for (int i = coloured; i < 2; i++)
        two[i] = grey[i - coloured];
    const bool swapped = *start ? *start == two[1] : *exit ? *exit == two[0] : two[1] < two[0];
    *start = two[swapped];
    *exit = two[!swapped];
}
