#include "learning/block_letters.h"

#include "base/memory.h"

#include <stdlib.h>

/* A square brush goes through points of two digits, and is lifted at a bar. The first digit is a column:
 * left, by the left corner, middle, by the right corner, right. The second is a row: top, by the top, above
 * the middle, middle, below the middle, by the bottom, bottom. */
#define ROUND "10 30 41 45 36 16 05 01 10"
#define BOWL "06 00 30 41 42 33 03"

static const mz_block_letter letters[] = {
    {'A', .strokes = "06 01 10 30 41 46|03 43"},
    {'B', .strokes = BOWL "|33 44 45 36 06"},
    {'C', .strokes = "41 30 10 01 05 16 36 45"},
    {'D', .strokes = "00 30 41 45 36 06 00"},
    {'E', "40 00 06 46|03 43", .width = MZ_SLIM_LETTER},
    {'F', "40 00 06|03 43", .width = MZ_SLIM_LETTER},
    {'G', .strokes = "40 10 01 05 16 46 43 33"},
    {'H', .strokes = "00 06|40 46|03 43"},
    {'I', "00 06", .width = MZ_NARROW_LETTER},
    {'J', .strokes = "40 45 36 16 05 04"},
    {'K', .strokes = "00 06|40 41 23 45 46|03 23"},
    {'L', "00 06 46", .width = MZ_SLIM_LETTER},
    {'M', "06 00 23 40 46", .width = MZ_WIDE_LETTER},
    {'N', "06 00 46 40", .width = MZ_WIDE_LETTER},
    {'O', .strokes = ROUND},
    {'P', .strokes = BOWL},
    {'Q', "10 30 41 44 26 16 05 01 10|24 46", .width = MZ_WIDE_LETTER},
    {'R', .strokes = BOWL "|23 45 46"},
    {'S', .strokes = "40 10 01 02 13 33 44 45 36 06"},
    {'T', .strokes = "00 40|20 26"},
    {'U', .strokes = "00 05 16 36 45 40"},
    {'V', "00 02 26 42 40", .width = MZ_WIDE_LETTER},
    {'W', "00 06 23 46 40", .width = MZ_WIDE_LETTER},
    {'X', "00 46|40 06", .width = MZ_WIDE_LETTER},
    {'Y', .strokes = "00 02 13 33 42 40|23 26"},
    {'Z', .strokes = "00 40 41 05 06 46"},
    {'0', .strokes = ROUND},
    {'1', .strokes = "01 20 26|06 46"},
    {'2', .strokes = "00 30 41 42 05 06 46"},
    {'3', .strokes = "00 30 41 42 33 13|33 44 45 36 06"},
    {'4', .strokes = "00 03 43|40 46"},
    {'5', .strokes = "40 00 03 33 44 45 36 06"},
    {'6', .strokes = "30 10 01 05 16 36 45 44 33 03"},
    {'7', .strokes = "00 40 41 16"},
    {'8', .strokes = "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33"},
    {'9', .strokes = "43 13 02 01 10 30 41 45 36 16"},
    {'-', "03 43", .width = MZ_SLIM_LETTER},
    {'\'', "00 01", .width = MZ_NARROW_LETTER},
    {0x2019, "00 01", .width = MZ_NARROW_LETTER},
    {'.', "06", .width = MZ_NARROW_LETTER},
    {0xc6, "06 01 10 40|03 43|20 26 46", .width = MZ_WIDE_LETTER},  /* Æ */
    {0xd8, ROUND "|40 06", .width = MZ_WIDE_LETTER},                /* Ø */
    {0x110, "10 30 41 45 36 16 10|03 23", .width = MZ_WIDE_LETTER}, /* Đ */
    {0x141, .strokes = "10 16 46|04 32"},                           /* Ł */
    {0x300, .strokes = "10 36"},                                    /* grave */
    {0x301, .strokes = "16 30"},                                    /* acute */
    {0x302, .strokes = "06 20 46"},                                 /* circumflex */
    {0x303, .strokes = "06 10 36 40"},                              /* tilde */
    {0x304, .strokes = "06 46"},                                    /* macron */
    {0x306, .strokes = "00 16 36 40"},                              /* breve */
    {0x307, .strokes = "26"},                                       /* dot */
    {0x308, .strokes = "06|46"},                                    /* diaeresis */
    {0x309, .strokes = "10 30 26"},                                 /* hook */
    {0x30a, .strokes = "10 30 36 16"},                              /* ring */
    {0x30b, .strokes = "00 06|40 46"},                              /* double acute */
    {0x30c, .strokes = "00 26 40"},                                 /* caron */
    {0x31b, .strokes = "40 46"},                                    /* horn */
    {0x323, "20", .below = true},                                   /* dot */
    {0x326, "20 16", .below = true},                                /* comma */
    {0x327, "20 36 16", .below = true},                             /* cedilla */
    {0x328, "30 46", .below = true},                                /* ogonek */
};

const mz_block_letter *mz_block_letter_of(uint32_t code)
{
    for (size_t i = 0; i < MZ_COUNT(letters); i++)
        if (letters[i].code == code)
            return &letters[i];
    return NULL;
}

/* `share` of `steps` of the way, rounded away from the middle of `span`, so that letters are symmetrical. */
static int between(int from, int to, int share, int steps, int span)
{
    int scaled = from * (steps - share) + to * share;
    return (2 * scaled + steps - (2 * scaled < span * steps)) / (2 * steps);
}

void mz_stamp_letter(maze_map *maze, const mz_block_letter *letter, maze_xy corner, maze_xy size, int stroke)
{
    const int right = size.x - stroke, bottom = size.y - stroke, round = stroke / 2, middle = bottom / 2;
    const int columns[] = {0, round, right / 2, right - round, right};
    const int rows[] = {0, round, middle - round, middle, middle + round, bottom - round, bottom};
    maze_xy from = {0, 0};
    for (size_t i = 0, length = strlen(letter->strokes); i < length; i += 3) {
        const char *point = letter->strokes + i;
        maze_xy to = {columns[point[0] - '0'], rows[point[1] - '0']};
        from = i > 0 && point[-1] == ' ' ? from : to;
        int steps = mz_max(1, mz_max(abs(to.x - from.x), abs(to.y - from.y)));
        for (int step = 0; step <= steps; step++) {
            int x = corner.x + between(from.x, to.x, step, steps, right),
                y = corner.y + between(from.y, to.y, step, steps, bottom);
            for (int k = 0; k < stroke * stroke; k++)
                mz_set_outside(maze, mz_cell_of(&maze->grid, x + k % stroke, y + k / stroke), false);
        }
        from = to;
    }
}
