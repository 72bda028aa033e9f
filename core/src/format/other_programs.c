/* Files of other programs that may hold a maze, and that we refuse by name. */
#include "format/formats.h"

#define BYTES(literal)                                                                                       \
    {                                                                                                        \
        literal, sizeof(literal) - 1                                                                         \
    }

static const struct {
    mz_span begins, holds;
    maze_status refusal;
} kinds[] = {{BYTES("<"), BYTES(" tilewidth="), MAZE_TILED_MAP},
             {BYTES("{"), BYTES("\"tilesets\""), MAZE_TILED_MAP},
             {BYTES("{"), BYTES("\"tilelayer\""), MAZE_TILED_MAP},
             {BYTES("PK\3\4"), BYTES("xl/workbook"), MAZE_WORKBOOK},
             {BYTES("PK\3\4"), BYTES("opendocument.spreadsheet"), MAZE_WORKBOOK},
             {BYTES("PK\3\4"), BYTES("Index/Tables/"), MAZE_WORKBOOK},
             {BYTES("\xd0\xcf\x11\xe0"), BYTES("W\0o\0r\0k\0b\0o\0o\0k"), MAZE_WORKBOOK},
             {BYTES("<?xml"), BYTES("office:spreadsheet"), MAZE_WORKBOOK}};

static bool begins_with(const char *at, const char *end, mz_span wanted)
{
    return (size_t)(end - at) >= wanted.length && memcmp(at, wanted.text, wanted.length) == 0;
}

static bool holds(const char *at, const char *end, mz_span wanted)
{
    while ((at = memchr(at, wanted.text[0], (size_t)(end - at))) != NULL)
        if (begins_with(at++, end, wanted))
            return true;
    return false;
}

maze_status mz_refuse_other_programs(mz_text text, maze_error *error)
{
    while (text.at < text.end && mz_is_among(*text.at, " \t\r\n"))
        text.at++;
    for (size_t i = 0; i < MZ_COUNT(kinds); i++)
        if (begins_with(text.at, text.end, kinds[i].begins) && holds(text.at, text.end, kinds[i].holds))
            return mz_fail(error, kinds[i].refusal);
    return MAZE_OK;
}
