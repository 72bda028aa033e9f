#include "widgets/opening.h"

#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/reading_dialog.h"

#include <QFileInfo>

namespace
{
struct FileReadings {
    LoadedMaze loaded;
    std::vector<ReadingDialog::Reading> alternatives; // if the file does not say what is wall
};

FileReadings readEveryWay(const MazeSource &source)
{
    FileReadings readings{MazeFiles::load(source, {}), {}};
    for (const QString &wall : std::as_const(readings.loaded.possibleWalls)) {
        ReadOptions options;
        options.wall = wall;
        if (LoadedMaze reading = MazeFiles::load(source, options); reading.maze)
            readings.alternatives.push_back({wall, std::move(reading)});
    }
    return readings;
}
} // namespace

LoadedMaze Opening::read(QWidget *parent, const MazeSource &source)
{
    const QString name = oneLine(QFileInfo(source.name()).fileName());
    auto readings =
        computeInJob(parent, tr("Opening %1…").arg(name), [source] { return readEveryWay(source); });
    if (!readings)
        return {};
    auto &[loaded, alternatives] = *readings;
    if (alternatives.empty())
        return std::move(loaded);
    ReadingDialog dialog(parent, name, alternatives);
    return dialog.exec() == QDialog::Accepted ? std::move(alternatives[dialog.chosen()].loaded)
                                              : LoadedMaze();
}

LoadedMaze Opening::readOrExplain(QWidget *parent, const MazeSource &source)
{
    LoadedMaze loaded = read(parent, source);
    if (!loaded.problem.isEmpty())
        showProblem(parent, oneLine(loaded.problem));
    return loaded;
}
