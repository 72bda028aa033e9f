#include "text/losses.h"

#include "frontend/passages.h"
#include "text/messages.h"

QString Losses::refusal(const maze_map &maze, const QString &format)
{
    maze_error error;
    // JSON holds just what .maze does.
    return mz_check_writable(&maze, format == u"json" ? "maze" : format.toUtf8().constData(), &error) ==
                   MAZE_OK
               ? QString()
               : Messages::describe(error);
}

QStringList Losses::of(const maze_map &maze, const QString &format, unsigned among)
{
    const unsigned losses = mz_losses_of(&maze, format.toUtf8().constData());
    QStringList sentences;
    for (unsigned loss = 1; loss <= MZ_LAST_LOSS; loss <<= 1)
        if (losses & among & loss)
            sentences << describe(loss);
    if (format == u"json" && mz_may_outgrow_json(&maze))
        sentences << tr("The file may be over %1 MiB, which is more JSON than Mouse Maze reads back.")
                         .arg(MZ_MAX_JSON_SIZE >> 20);
    return sentences;
}

QString Losses::describe(unsigned loss)
{
    switch (static_cast<mz_loss>(loss)) {
    case MZ_LOSS_TITLE:
        return tr("The title is left out.");
    case MZ_LOSS_AUTHOR:
        return tr("The author is left out.");
    case MZ_LOSS_NOTE:
        return tr("The note is left out.");
    case MZ_LOSS_TIME:
        return tr("The time limit is left out.");
    case MZ_LOSS_LOOK:
        return tr("The look is left out, so the maze becomes a garden.");
    case MZ_LOSS_THIN_WALLS:
        return tr("Thin walls become blocks, so routes take twice as many moves.");
    case MZ_LOSS_SHAPE:
        return tr("What is outside the maze's shape becomes wall.");
    case MZ_LOSS_MECHANICS:
        return tr("Keys, doors, portals, arrows, darkness and gathering are left out.");
    case MZ_LOSS_PUZZLE:
        return tr("Ice, crumbling floor, holes, crates, switches, gates and cats are left out.");
    case MZ_LOSS_BRIDGES:
        return tr("Bridges become crossroads, which opens new routes.");
    case MZ_LOSS_START:
        return tr("The start is left out, because it stands on an exit.");
    case MZ_LOSS_SOLID:
        return tr("Blocks, and what is outside the maze's shape, become cells with walls all round.");
    case MZ_LOSS_PADDED:
        return tr("Wall is added on the right or below, to make the maze square.");
    case MZ_LOSS_OVERSIZE:
        return tr("The maze is over %1 tiles on a side. Mouse Maze reads it, but the game that this format comes from does not.")
            .arg(MZ_MAZEDATA_USUAL_SIDE);
    }
    return {};
}
