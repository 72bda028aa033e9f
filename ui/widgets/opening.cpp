#include "widgets/opening.h"

#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/reading_dialog.h"

#include <QFileInfo>

LoadedMaze Opening::read(QWidget *parent, const MazeSource &source)
{
    const QString name = QFileInfo(source.name()).fileName();
    LoadedMaze loaded;
    std::vector<ReadingDialog::Reading> readings;
    const bool finished = runJob(parent, tr("Opening %1…").arg(name), [&](const maze_monitor *monitor) {
        loaded = MazeFiles::load(source, {});
        for (const QString &wall : std::as_const(loaded.possibleWalls)) {
            if (!monitor->report(monitor->context, 0))
                return;
            ReadOptions options;
            options.wall = wall;
            if (LoadedMaze reading = MazeFiles::load(source, options); reading.maze)
                readings.push_back({wall, std::move(reading)});
        }
    });
    if (!finished)
        return {};
    if (readings.empty())
        return loaded;
    ReadingDialog dialog(parent, name, readings);
    return dialog.exec() == QDialog::Accepted ? std::move(readings[dialog.chosen()].loaded) : LoadedMaze();
}

LoadedMaze Opening::readOrExplain(QWidget *parent, const MazeSource &source)
{
    LoadedMaze loaded = read(parent, source);
    if (!loaded.problem.isEmpty())
        showProblem(parent, loaded.problem);
    return loaded;
}
