#include "text/messages.h"

#include "frontend/recipes.h"

#include <QDir>
#include <QRegularExpression>

QString Messages::visible(const QString &text)
{
    QString shown;
    for (const QChar c : text)
        if (c == u' ' || c.isSurrogate() || (c.isPrint() && !c.isSpace()))
            shown += c;
        else
            shown += "U+" + QString::number(c.unicode(), 16).toUpper().rightJustified(4, u'0');
    return shown;
}

QString Messages::describeValue(const QString &field)
{
    if (field == "time")
        return tr("The time must be a whole number of seconds, up to %1.").arg(MZ_MAX_SECONDS);
    if (field == "size")
        return tr("The size must be a width and a height, such as 20x15.");
    if (field == "walls")
        return tr("The walls must be \"thin\" or \"blocks\".");
    if (QStringList{"start", "exit", "ice", "crumbling", "hole", "bridge", "crate"}.contains(field))
        return tr("The field \"%1\" must be a place, such as 3,0.").arg(field);
    if (field == "gate")
        return tr("A gate needs a place, a colour, and shut or open, such as 3,0 red shut.");
    if (field == "cat")
        return tr("A cat needs a place and a kind, such as 3,0 hunter. The others are stalker and kitten.");
    if (field == "portal")
        return tr(
            "A portal needs a place and a letter, such as 3,0 a. Exactly two portals must have that letter.");
    if (field == "key" || field == "door" || field == "switch")
        return tr("The field \"%1\" must be a place and a colour, such as 3,0 red. The others are blue, green and yellow.")
            .arg(field);
    if (field == "one-way")
        return tr("A one-way cell needs a place and a direction that the cell has, such as 3,0 east.");
    if (field == "map")
        return tr("The rows must begin on the line after \"map:\".");
    return tr("The field \"%1\" has a value that this version does not know.").arg(field);
}

QString Messages::describe(const maze_error &error)
{
    const QString text = visible(QString::fromUtf8(error.text));
    const QString found = QString::number(error.found), expected = QString::number(error.expected);
    switch (error.status) {
    case MAZE_OK:
        break;
    case MAZE_NO_MEMORY:
        return tr("There is not enough memory.");
    case MAZE_CANCELLED:
        return tr("The work was cancelled.");
    case MAZE_WRITE_FAILED:
        return tr("The maze could not be written.");
    case MAZE_UNKNOWN_NAME:
        return tr("The name \"%1\" is not known.").arg(text);
    case MAZE_BAD_ID:
        return tr("\"%1\" is not a maze ID.").arg(text);
    case MAZE_TOO_SMALL:
        return tr(
            "The maze is too small: it needs at least two cells, two triangles to a row, or two rings.");
    case MAZE_EMPTY_SHAPE:
        return tr(
            "The shape covers fewer than two cells. Make the maze larger, or use a picture with a dark silhouette.");
    case MAZE_TOO_LARGE:
        return tr("The maze is too large: it is %1 on a side, and the limit is %2.").arg(found, expected);
    case MAZE_FILE_TOO_LARGE:
        return tr("The file is too large: the limit is %1 MiB.").arg(error.expected >> 20);
    case MAZE_TOO_MANY_ITEMS:
        if (text == "level")
            return tr("A pack can have at most %1 levels.").arg(expected);
        if (text == "portal")
            return tr("A maze can have at most %1 pairs of portals.").arg(expected);
        if (text == "crate" || text == "cat")
            return tr("A maze can have at most %1 crates and cats together.").arg(expected);
        if (text == "crumbling")
            return tr("A maze can have at most %1 cells of crumbling floor.").arg(expected);
        return tr("The maze has too many exits and other items: the limit is %1.").arg(expected);
    case MAZE_TOO_MANY_CHEESES:
        return tr("There are too many cheeses to gather: there are %1, and the limit is %2.")
            .arg(found, expected);
    case MAZE_TOO_COMPLEX:
        return tr("The maze is too large for its mechanics: it has %1 cells, and with them the limit is %2. Any mechanic lowers the limit, and each colour of key or cheese to gather halves it.")
            .arg(found, expected);
    case MAZE_NO_START:
        return tr("The maze has no start.");
    case MAZE_NO_EXIT:
        return tr("The maze has no exit.");
    case MAZE_OFF_GRID:
        return tr("The place %1 is outside the maze.").arg(text);
    case MAZE_IN_WALL:
        return tr("The place %1 is in a wall.").arg(text);
    case MAZE_CELL_TAKEN:
        return tr("Something else already stands at %1.").arg(text);
    case MAZE_WALLED_BRIDGE:
        return tr("The bridge at %1 needs four open sides.").arg(text);
    case MAZE_PUZZLE_SIZE:
        return tr("A random puzzle must be from %1 to %2 cells on each side.").arg(found, expected);
    case MAZE_NO_PUZZLE:
        return tr("No puzzle of that kind, size and difficulty was found. Try another seed or size.");
    case MAZE_NOT_FOR_PUZZLES:
        return tr("A puzzle takes only a size, a difficulty and a seed, so \"%1\" cannot go with it.")
            .arg(text);
    case MAZE_WOULD_CHANGE_RULES:
        return tr(
            "Ice, crates, switches and cats play differently with blocks than with thin walls. Remove them, or keep the style of walls.");
    case MAZE_NOT_NEIGHBOURS:
        return tr("The passage %1 does not join two neighbours.").arg(text);
    case MAZE_UNLISTED_PASSAGE:
        return tr("The passage %1 is missing. With block walls, floor tiles that touch are always joined.")
            .arg(text);
    case MAZE_TOO_BIG_TO_CHECK:
        return tr(
            "The maze is too big to check: it has more positions than can be searched. It can still be played.");
    case MAZE_OLDER_VERSION:
        return tr("The field \"%1\" needs a file that begins \"mousemaze %2\".").arg(text, expected);
    case MAZE_SQUARES_ONLY:
        if (text == "ice" || text == "crate")
            return tr("\"%1\" needs a grid of squares or hexagons.").arg(text);
        return text.isEmpty() ? tr("Block walls need a square grid.")
                              : tr("\"%1\" needs a square grid.").arg(text);
    case MAZE_PLAIN_ONLY:
        return tr("The solver \"%1\" knows only walls, and this maze has more, such as keys, ice or a cat. Breadth-first search can solve it.")
            .arg(text);
    case MAZE_WOULD_LOSE:
        if (text == "ice" || text == "crate" || text == "cat")
            return tr(
                "Ice, crates and cats move cell by cell, so the other kind of wall would change the puzzle.");
        return tr("This maze cannot be drawn with thin walls without changing it.");
    case MAZE_EMPTY_FILE:
        return tr("The file is empty.");
    case MAZE_NOT_A_MAZE:
        return tr("This is not a maze that Mouse Maze can read: it has no rows of walls and floor.");
    case MAZE_NEWER_VERSION:
        return tr("The file is in version %1 of the format, and this program reads up to version %2. It needs a newer Mouse Maze.")
            .arg(found, expected);
    case MAZE_BAD_ENCODING:
        return tr("The text is damaged or in an unknown encoding. Save it as UTF-8.");
    case MAZE_UNKNOWN_FIELD:
        return tr("There is no field called \"%1\".").arg(text);
    case MAZE_REPEATED_FIELD:
        return tr("The field \"%1\" is given twice.").arg(text);
    case MAZE_MISSING_FIELD:
        return tr("The line \"%1:\" is missing.").arg(text);
    case MAZE_BAD_VALUE:
        return describeValue(text);
    case MAZE_TEXT_TOO_LONG:
        return tr("The field \"%1\" is too long: the limit is %2 bytes.").arg(text, expected);
    case MAZE_BAD_CHARACTER:
        return text == " " ? tr("A space does not belong here.")
                           : tr("The character \"%1\" does not belong here.").arg(text);
    case MAZE_ROW_LENGTH:
        return tr("The length of this row is %1, but it should be %2.").arg(found, expected);
    case MAZE_ROW_COUNT:
        return tr("The number of rows is %1, but it should be %2.").arg(found, expected);
    case MAZE_NOT_A_FIELD:
        return tr("Expected \"name: value\" or \"map:\", but found \"%1\".").arg(text);
    case MAZE_NO_SIZE_LINE:
        return tr("A line with the maze's size must come before the rows of digits.");
    case MAZE_OPEN_RIM:
        return tr("The outer wall has a gap. Close it, and mark the ends with S and E.");
    case MAZE_CUT_OFF:
        if (!text.isEmpty())
            return tr(
                "None of the walls that were tried gives this puzzle a way out. It may need a wall added, or something moved.");
        return tr("Opening walls cannot give this maze a way out.");
    case MAZE_WHICH_WALL:
        return tr("The file does not show which of these is wall: %1").arg(text);
    case MAZE_NO_SUCH_WALL:
        return tr("\"%1\" cannot be the wall, because the maze has no such tile.").arg(text);
    case MAZE_UNKNOWN_TILE:
        return tr("\"%1\" is not a tile. A maze of numbers has 0 and 1, with 2 and 3 or letters for its ends.")
            .arg(text);
    case MAZE_SIZE_MISMATCH:
        return tr("The size is given as \"%1\", but the maze is %2 wide and %3 high.")
            .arg(text, found, expected);
    case MAZE_SECOND_MAZE:
        return tr("More rows begin here, apart from those above. A file must hold one maze.");
    case MAZE_NOT_TEXT:
        return tr("This is neither text nor a kind of maze or picture that Mouse Maze can read.");
    case MAZE_NO_LATTICE:
        return tr("No maze on a grid of squares was found in this picture.");
    case MAZE_UNDERSCORE_ART:
        return tr(
            "This maze is drawn with underscores, in a way that cannot be read safely. Redraw it with \"+--+\" and \"|\", or with \"#\".");
    case MAZE_BOX_ART:
        return tr(
            "This maze is drawn with box-drawing characters, in a way that cannot be read safely. Redraw it with \"+--+\" and \"|\", or with \"#\".");
    case MAZE_WALLS_DISAGREE:
        return tr(
            "The cells do not agree on the walls between them, or have no outer wall. The file is damaged, or it gives its walls in another way.");
    case MAZE_TILED_MAP:
        return tr(
            "This is a map from Tiled, whose tiles do not say which are wall. Save its layer of walls as CSV (File, Export As), with 1 for wall and 0 for floor.");
    case MAZE_WORKBOOK:
        return tr("This is a spreadsheet workbook. Save the sheet with the maze as CSV, and open that.");
    case MAZE_BAD_WIDTH:
        return tr("The width must be from %1 to %2 mm.").arg(found, expected);
    case MAZE_LINES_TOO_THICK:
        return tr(
            "The lines are too thick: they would fill over half of each cell. Make them thinner, or the maze wider.");
    case MAZE_BROKEN_WALL:
        return tr("This wall is only partly drawn, or is out of line with the posts.");
    case MAZE_NOT_A_CELL:
        return tr("Expected a cell, as \"X Y N E S W\" with 1 for a wall, but found \"%1\".").arg(text);
    case MAZE_REPEATED_CELL:
        return tr("The cell %1 is given twice.").arg(text);
    case MAZE_CELL_COUNT:
        return tr("The number of cells is %1, but it should be %2.").arg(found, expected);
    case MAZE_SECOND_START:
        return tr("This is a second start, and a maze has only one.");
    }
    return {};
}

QString Messages::describe(maze_status status)
{
    maze_error error{};
    error.status = status;
    return describe(error);
}

QString Messages::describe(const maze_error &error, const QString &path)
{
    const QString name = QDir::toNativeSeparators(path), line = QString::number(error.line);
    if (error.column > 0)
        return tr("%1, line %2, column %3: %4")
            .arg(name, line, QString::number(error.column), describe(error));
    if (error.line > 0)
        return tr("%1, line %2: %3").arg(name, line, describe(error));
    return about(path, describe(error));
}

QString Messages::about(const QString &path, const QString &cause)
{
    static const QRegularExpression lineBreaks("[\r\n]+");
    return tr("%1: %2").arg(QDir::toNativeSeparators(path).replace(lineBreaks, " "), cause);
}

QString Messages::progressLabel(const maze_recipe &recipe)
{
    if (recipe.puzzle)
        return tr("Making a puzzle…");
    return mz_is_slow_for_its_shape(&recipe)
               ? tr("Growing a maze… This generator walks at random, so a long, thin maze may take minutes. Kruskal is quick.")
               : tr("Growing a maze…");
}
