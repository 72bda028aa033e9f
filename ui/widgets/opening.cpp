#include "widgets/opening.h"

#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/preview/picture_preview.h"
#include "widgets/reading_dialog.h"

#include <QFileInfo>

namespace
{
struct FileReadings {
    LoadedMaze loaded;
    std::vector<ReadingDialog::Reading> alternatives; // if the file does not say what is wall
};

FileReadings readEveryWay(const MazeSource &source, const maze_monitor *monitor)
{
    ReadOptions options;
    options.keepPicture = true;
    FileReadings readings{MazeFiles::load(source, options, monitor), {}};
    for (const QString &wall : std::as_const(readings.loaded.possibleWalls)) {
        options.wall = wall;
        if (LoadedMaze reading = MazeFiles::load(source, options); reading.maze)
            readings.alternatives.push_back({wall, std::move(reading)});
    }
    return readings;
}
} // namespace

LoadedMaze Opening::read(QWidget *parent, const MazeSource &source, bool *editWanted)
{
    const QString name = oneLine(QFileInfo(source.name()).fileName());
    auto readings = computeInJob(parent, tr("Opening %1…").arg(name), [source](const maze_monitor *monitor) {
        return readEveryWay(source, monitor);
    });
    if (!readings)
        return {};
    auto &[loaded, alternatives] = *readings;
    if (PicturePreview::isNeededFor(loaded)) {
        PicturePreview preview(parent, name, std::move(loaded), editWanted != nullptr);
        const int answer = preview.exec();
        if (editWanted)
            *editWanted = answer == PicturePreview::EditWanted;
        return answer == QDialog::Rejected ? LoadedMaze() : preview.take();
    }
    if (alternatives.empty())
        return std::move(loaded);
    ReadingDialog dialog(parent, name, alternatives);
    return dialog.exec() == QDialog::Accepted ? std::move(alternatives[dialog.chosen()].loaded)
                                              : LoadedMaze();
}

LoadedMaze Opening::readOrExplain(QWidget *parent, const MazeSource &source, bool *editWanted)
{
    LoadedMaze loaded = read(parent, source, editWanted);
    if (!loaded.problem.isEmpty())
        showProblem(parent, oneLine(loaded.problem));
    return loaded;
}
