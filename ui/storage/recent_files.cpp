#include "storage/recent_files.h"

#include "storage/levels.h"
#include "storage/maze_source.h"
#include "storage/settings.h"

#include <QFileInfo>

namespace
{
constexpr int mostKept = 10;
constexpr char key[] = "files/recent";
} // namespace

void RecentFiles::add(const QString &path)
{
    const QString file = MazeSource::file(path).path(); // a level stands for its pack
    if (file.isEmpty() || Levels::isBundled(file))
        return;
    Settings settings;
    QStringList paths = settings.value(key).toStringList();
    paths.prepend(QFileInfo(file).absoluteFilePath());
    paths.removeDuplicates();
    settings.setValue(key, paths.mid(0, mostKept));
}

// A missing file stays in the settings, since its USB stick may come back.
QStringList RecentFiles::list()
{
    QStringList paths = Settings().value(key).toStringList().mid(0, mostKept);
    paths.removeIf([](const QString &path) { return !QFileInfo(path).isFile(); });
    return paths;
}
