#include "storage/my_mazes.h"

#include "storage/atomic_file.h"
#include "storage/pack_files.h"
#include "storage/settings.h"
#include "text/messages.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace
{
// Returns the problem, or nothing. A file that has no title, or that saving would spoil, is left alone.
QString retitle(const QString &path, const QString &title)
{
    const LoadedMaze loaded = MazeFiles::load(path);
    const QByteArray text = title.toUtf8();
    maze_error error{};
    if (loaded.pack && *mz_mazepack_title(loaded.pack.get())) {
        mz_mazepack *pack = std::const_pointer_cast<mz_mazepack>(loaded.pack).get(); // nobody else has it
        if (mz_mazepack_describe(pack, text.constData(), mz_mazepack_author(pack), &error) == MAZE_OK)
            return PackFiles::save(*pack, path);
    } else if (loaded.maze && *maze_title(loaded.maze.get()) && MazeFiles::isRewritable(loaded, nullptr)) {
        if (mz_set_title(loaded.maze.get(), text.constData(), &error) == MAZE_OK)
            return MazeFiles::save(*loaded.maze, path, loaded.format);
    }
    return Messages::describe(error);
}

// Numbers are padded so that 9 comes before 10. QCollator does that only in some locales.
QString sortKeyOf(const QString &name)
{
    constexpr int digits = 9;
    static const QRegularExpression runs("[0-9]+|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch &match : runs.globalMatch(name.toCaseFolded())) {
        const QString run = match.captured();
        key += run.front().isDigit() ? run.rightJustified(digits, u'0') : run;
    }
    return key;
}
} // namespace

// QDir's own sorting is slow, because it converts both times at every comparison.
QList<SeenFile> MyMazes::list(Order order)
{
    QMap<std::pair<qint64, QString>, SeenFile> byTime;
    const QStringList patterns = MazeFiles::savedPatterns() << "*." MZ_MAZEPACK_EXTENSION;
    for (QDirIterator found(Places::mazesFolder(), patterns, QDir::Files); found.hasNext();) {
        const QFileInfo file = found.nextFileInfo();
        const qint64 time = file.lastModified().toMSecsSinceEpoch();
        byTime.insert({order == Order::Oldest ? time : -time, file.fileName()}, SeenFile::of(file));
    }
    QList<SeenFile> files = byTime.values();
    if (order == Order::Name) {
        QHash<QString, QString> keys;
        for (const SeenFile &file : std::as_const(files))
            keys.insert(file.path, sortKeyOf(nameOf(file.path)));
        std::stable_sort(files.begin(), files.end(), [&](const SeenFile &a, const SeenFile &b) {
            return keys.value(a.path).localeAwareCompare(keys.value(b.path)) < 0;
        });
    }
    return files;
}

bool MyMazes::holds(const QString &path)
{
    return !path.isEmpty() && QFileInfo(path).dir() == QDir(Places::mazesFolder());
}

QString MyMazes::nameOf(const QString &path)
{
    constexpr qint64 largestRead = 1 << 20; // sorting reads every file
    const QFileInfo file(path);
    if (file.size() > largestRead)
        return file.completeBaseName();
    const LoadedMaze loaded = MazeFiles::load(path);
    return loaded.pack ? PackFiles::titleOf(*loaded.pack, path) : PackFiles::titleOf(loaded);
}

MyMazes::Outcome MyMazes::unusedPath(const QString &name, const QString &suffix)
{
    const QString stem = QDir(Places::mazesFolder()).filePath(MazeFiles::fileNameFor(name));
    QString path = stem + u'.' + suffix;
    for (int number = 2; QFileInfo::exists(path); number++)
        path = stem + u' ' + QString::number(number) + u'.' + suffix;
    return {path, AtomicFile::makeFolderFor(path)};
}

MyMazes::Outcome MyMazes::rename(const QString &path, const QString &name)
{
    const QFileInfo old(path);
    const QString wanted = old.dir().filePath(MazeFiles::fileNameFor(name) + u'.' + old.suffix());
    QFile file(path);
    if (wanted != path && !file.rename(wanted))
        return {path, QFileInfo::exists(wanted)
                          ? tr("There is already a file called “%1”.").arg(QFileInfo(wanted).fileName())
                          : Messages::about(path, file.errorString())};
    return {wanted, retitle(wanted, name)};
}

MyMazes::Outcome MyMazes::copy(const QString &path)
{
    const QString name = tr("%1 (copy)").arg(nameOf(path));
    const Outcome place = unusedPath(name, QFileInfo(path).suffix());
    QFile file(path);
    if (!place.problem.isEmpty() || !file.copy(place.path))
        return {path, place.problem.isEmpty() ? Messages::about(path, file.errorString()) : place.problem};
    // A copy is made to be changed, even if the original is read-only.
    QFile::setPermissions(place.path, file.permissions() | QFile::WriteOwner);
    const bool fits = name.toUtf8().size() < MZ_TEXT_SIZE;
    return {place.path, fits ? retitle(place.path, name) : QString()};
}

MyMazes::Outcome MyMazes::moveToTrash(const QString &path)
{
    // Without this folder, Qt 6.4 makes a trash of the working directory.
    QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    QFile file(path);
    if (file.moveToTrash())
        return {};
    return {path, Messages::about(path, tr("This could not be moved to the trash, so it is still here (%1).")
                                            .arg(file.errorString()))};
}
