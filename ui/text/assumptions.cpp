#include "text/assumptions.h"

namespace
{
QString placeOf(maze_xy place)
{
    return QStringLiteral("%1,%2").arg(place.x).arg(place.y);
}
} // namespace

QStringList Assumptions::of(const mz_reading &reading, const maze_map &maze)
{
    QStringList sentences;
    maze_xy place;
    if ((reading.assumed & MZ_ASSUMED_START) && maze_start(&maze, &place))
        sentences << start(reading.assumed).arg(placeOf(place));
    if ((reading.assumed & MZ_ASSUMED_EXIT) && maze_exit(&maze, 0, &place))
        sentences << exit(reading.assumed).arg(placeOf(place));
    for (unsigned assumption = 1; assumption <= MZ_LAST_ASSUMPTION; assumption <<= 1)
        if (reading.assumed & assumption)
            sentences << describe(assumption, reading);
    sentences.removeAll(QString());
    return sentences;
}

QString Assumptions::start(unsigned assumed)
{
    if (assumed & MZ_ASSUMED_MICROMOUSE_ENDS)
        return tr("No start is marked, so it is at the bottom left (%1), as in micromouse.");
    if (assumed & MZ_ASSUMED_GAPS)
        return tr("No start is marked, so it is at a gap in the outer wall (%1).");
    if (assumed & MZ_ASSUMED_TOP_TO_BOTTOM)
        return tr("No start is marked, so it is at the gap in the top row (%1).");
    return tr("No start is marked, so it is the first floor cell (%1).");
}

QString Assumptions::exit(unsigned assumed)
{
    if (assumed & MZ_ASSUMED_MICROMOUSE_ENDS)
        return tr("No exit is marked, so it is the centre (from %1), as in micromouse.");
    if (assumed & MZ_ASSUMED_GAPS)
        return tr("No exit is marked, so it is at a gap in the outer wall (%1).");
    if (assumed & MZ_ASSUMED_TOP_TO_BOTTOM)
        return tr("No exit is marked, so it is at the gap in the bottom row (%1).");
    return tr("No exit is marked, so it is the last floor cell (%1).");
}

QString Assumptions::describe(unsigned assumption, const mz_reading &reading)
{
    switch (assumption) {
    case MZ_ASSUMED_WALL:
        return tr("\"%1\" is taken as wall.").arg(QString::fromUtf8(reading.wall));
    case MZ_ASSUMED_MARKS:
        return marks(QString::fromUtf8(reading.start_mark), QString::fromUtf8(reading.exit_mark));
    case MZ_ASSUMED_TITLE:
        return tr("The text above the maze was skipped.");
    case MZ_ASSUMED_FOOTER:
        return tr("The text below the maze was skipped.");
    case MZ_ASSUMED_HEIGHT_FIRST:
        return tr("The size line is read as rows, then columns.");
    case MZ_ASSUMED_X_FIRST:
        return tr("The start and end lines are read as column, then row.");
    case MZ_ASSUMED_Y_FIRST:
        return tr("The start and end lines are read as row, then column.");
    case MZ_ASSUMED_PADDING:
        return tr("Short rows were filled out with floor.");
    case MZ_ASSUMED_WIDE_TILES:
        return tr("Each tile is taken to be several characters wide.");
    case MZ_ASSUMED_NARROW_TILES:
        return tr("Each character is taken as one tile, though the tiles look wider.");
    case MZ_ASSUMED_ONE_SIDED_WALLS:
        return tr(
            "Some walls are given for only one of their two cells, or are missing from the border. They were taken to be walls.");
    case MZ_ASSUMED_PLACES:
        return tr("The numbers beside the maze are taken as its start and exit, counting from 0.");
    case MZ_ASSUMED_JOINED_ROWS:
        return tr("Empty rows inside the maze were skipped, since its walls line up across them.");
    case MZ_ASSUMED_FLOOR:
        return tr("Other marks in the maze are taken as floor.");
    case MZ_ASSUMED_MARKED_ENDS:
        return tr("Dots or other marks in the picture are taken as ends.");
    case MZ_DOUBTFUL_FIT:
        return tr(
            "This reading is doubtful: parts of the picture are unclear, so walls or ends may be wrong.");
    case MZ_DOUBTFUL_WAY:
        return tr("No way was found between the ends, so the walls or the ends may have been misread.");
    default:
        return {};
    }
}

QString Assumptions::marks(const QString &start, const QString &exit)
{
    if (start.isEmpty() && exit.isEmpty())
        return {};
    if (start.isEmpty())
        return tr("\"%1\" is taken as the exit.").arg(exit);
    if (exit.isEmpty())
        return tr("\"%1\" is taken as the start.").arg(start);
    return tr("\"%1\" is taken as the start, and \"%2\" as the exit.").arg(start, exit);
}
