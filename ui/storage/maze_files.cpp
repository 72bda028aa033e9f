#include "storage/maze_files.h"

#include "frontend/trace.h"
#include "handles/progress.h"
#include "storage/atomic_file.h"
#include "storage/cancellable_output.h"
#include "storage/colour_picture.h"
#include "storage/json_maze.h"
#include "storage/levels.h"
#include "storage/pack_files.h"
#include "storage/pictures.h"
#include "text/assumptions.h"
#include "text/messages.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>

namespace
{

constexpr char pictureFormat[] = "picture";

bool writeToDevice(void *device, const void *bytes, size_t size)
{
    return static_cast<QIODevice *>(device)->write(static_cast<const char *>(bytes), qint64(size)) ==
           qint64(size);
}

QList<mz_format_facts> allFormats()
{
    QList<mz_format_facts> formats;
    for (mz_format_facts format; mz_format_facts_at(size_t(formats.size()), &format);)
        formats << format;
    static const char *const jsonExtensions[] = {JsonMaze::Format, nullptr};
    return formats << mz_format_facts{JsonMaze::Format, jsonExtensions, true, true};
}

mz_format_facts formatNamed(const QString &name)
{
    const auto formats = allFormats();
    return *std::find_if(formats.begin(), formats.end(),
                         [&](const mz_format_facts &format) { return name == format.name; });
}

QStringList patternsOf(const mz_format_facts &format)
{
    QStringList patterns;
    for (const char *const *extension = format.extensions; *extension; extension++)
        patterns << QString("*.") + *extension;
    return patterns;
}

const char *orNull(const QByteArray &text)
{
    return text.isEmpty() ? nullptr : text.constData();
}

// Returns the cause, if it is not the core's error.
QString readPicture(QImage picture, QByteArray bytes, const ReadOptions &options, const maze_monitor *monitor,
                    mz_reading &reading, LoadedMaze &loaded, maze_error &error)
{
    QString cause;
    if (picture.isNull()) {
        QBuffer buffer;
        buffer.setData(std::exchange(bytes, {}));
        buffer.open(QIODevice::ReadOnly);
        picture = Pictures::read(buffer, cause);
    }
    if (!cause.isEmpty())
        return cause;
    if (options.keepPicture)
        loaded.picture = picture;
    const ColourPicture colours(std::move(picture));
    if (colours.isNull())
        return Messages::describe(MAZE_NO_MEMORY);
    const mz_colour_picture pixels = colours.forCore();
    const mz_picture_options given{options.corners ? &*options.corners : nullptr, options.cells.x,
                                   options.cells.y};
    const auto read = options.trace ? mz_trace_picture : mz_read_colour_picture;
    const maze_status status =
        read(&pixels, &given, monitor, &reading, &loaded.findings, into(loaded.maze), &error);
    loaded.mayBeTraced = !options.trace && (status == MAZE_NO_LATTICE || (reading.assumed & MZ_DOUBTFUL_FIT));
    return status == MAZE_NOT_A_MAZE ? MazeFiles::tr("No drawing of a maze was found in this picture.")
                                     : QString();
}

// Returns the cause, if it is not the core's error.
QString readBytes(const QByteArray &bytes, const ReadOptions &options, mz_reading &reading,
                  LoadedMaze &loaded, maze_error &error)
{
    QString cause;
    const bool namedJson = options.format == JsonMaze::Format;
    if ((namedJson || options.format.isEmpty()) &&
        JsonMaze::read(bytes, namedJson, reading, loaded.maze, error, cause))
        return cause;
    const QByteArray format = options.format.toUtf8(), wall = options.wall.toUtf8(),
                     extension = QFileInfo(loaded.path).suffix().toUtf8();
    const mz_read_options forCore{orNull(format), orNull(extension), orNull(wall)};
    const maze_status status =
        mz_read_file(bytes.constData(), size_t(bytes.size()), &forCore, &reading, into(loaded.maze), &error);
    for (int i = 0; i < reading.candidate_count; i++)
        (status == MAZE_WHICH_WALL ? loaded.possibleWalls : loaded.mendingWalls)
            << QString::fromUtf8(reading.candidates[i]);
    loaded.mayBeAnotherFormat = mz_may_be_another_format(status, &reading);
    return {};
}
} // namespace

LoadedMaze MazeFiles::load(const MazeSource &source, const ReadOptions &options, const maze_monitor *monitor)
{
    LoadedMaze loaded;
    loaded.name = source.name();
    loaded.path = source.path();
    QString cause;
    QByteArray bytes = source.bytes(cause);
    if (auto ofPack = cause.isEmpty() ? PackFiles::read(source, bytes, options) : std::nullopt)
        return std::move(*ofPack);
    const bool isPicture = options.format.isEmpty() ? !source.picture().isNull() || Pictures::beginsOne(bytes)
                                                    : options.format == pictureFormat;
    mz_reading reading{};
    maze_error error{};
    if (isPicture && !options.wall.isEmpty())
        cause = tr("A picture has no wall character: its lines or blocks are the walls.");
    else if (cause.isEmpty() && isPicture)
        cause = readPicture(source.picture(), std::move(bytes), options, monitor, reading, loaded, error);
    else if (cause.isEmpty() && options.trace)
        cause = tr("Only a picture can be traced.");
    else if (cause.isEmpty())
        cause = readBytes(bytes, options, reading, loaded, error);
    if (loaded.maze && mz_give_ends(loaded.maze.get(), options.from ? &*options.from : nullptr,
                                    options.to ? &*options.to : nullptr, &reading, &error) != MAZE_OK)
        loaded.maze.reset();

    if (loaded.maze) {
        if (loaded.path.startsWith(u':')) // only what is built in can be a level
            mz_give_level_look(Levels::packs(), loaded.path.toUtf8().constData(), loaded.maze.get());
        loaded.format = isPicture ? pictureFormat : reading.format;
        loaded.assumed = Assumptions::of(reading, *loaded.maze);
        loaded.doubts = reading.assumed & MZ_DOUBTS;
        loaded.mayHideAWay = isPicture && (loaded.doubts != 0 || !options.from || !options.to);
    } else {
        loaded.problem =
            cause.isEmpty() ? Messages::describe(error, loaded.name) : Messages::about(loaded.name, cause);
    }
    return loaded;
}

LoadedMaze MazeFiles::load(const QString &path)
{
    return load(MazeSource::file(path), {});
}

bool MazeFiles::isRewritable(const LoadedMaze &loaded, const maze_monitor *monitor)
{
    if (loaded.path.isEmpty() || saveFormatOf(loaded.path) != loaded.format)
        return false;
    if (loaded.format == u"maze")
        return true;
    // Another program wrote it, and may read only its own dialect.
    struct Original {
        QFile file;
        const maze_monitor *monitor;
    } original{QFile(loaded.path), monitor};
    const auto compare = [](void *context, const void *bytes, size_t size) {
        auto *self = static_cast<Original *>(context);
        return keepGoing(self->monitor) &&
               self->file.read(qint64(size)) ==
                   QByteArrayView(static_cast<const char *>(bytes), qsizetype(size));
    };
    maze_error error;
    return original.file.open(QIODevice::ReadOnly) &&
           write(*loaded.maze, loaded.format, {compare, &original}, monitor, {}, error) == MAZE_OK &&
           original.file.atEnd();
}

QString MazeFiles::save(const maze_map &maze, const QString &path, const QString &format,
                        const maze_monitor *monitor, const MazeReport::Origin &origin)
{
    return AtomicFile::write(path, [&](QIODevice &file) {
        CancellableOutput output(file, monitor);
        maze_error error;
        const maze_status status = write(maze, format, sinkFor(output), monitor, origin, error);
        return status == MAZE_OK ? QString() : Messages::describe(error);
    });
}

maze_status MazeFiles::write(const maze_map &maze, const QString &format, maze_sink sink,
                             const maze_monitor *monitor, const MazeReport::Origin &origin, maze_error &error)
{
    if (format != JsonMaze::Format)
        return maze_write(&maze, format.toUtf8().constData(), sink, &error);
    return JsonMaze::write(maze, origin.format.isEmpty() ? MazeReport::Origin{format, {}} : origin, sink,
                           monitor, error);
}

maze_sink MazeFiles::sinkFor(QIODevice &device)
{
    return {writeToDevice, &device};
}

QStringList MazeFiles::readableFormats()
{
    QStringList names;
    for (const mz_format_facts &format : allFormats())
        if (format.reads)
            names << format.name;
    return names << pictureFormat;
}

QString MazeFiles::openFilter()
{
    QStringList patterns = Pictures::patterns();
    for (const mz_format_facts &format : allFormats())
        if (format.reads)
            patterns << patternsOf(format);
    patterns << "*." MZ_MAZEPACK_EXTENSION;
    patterns.removeDuplicates();
    patterns.sort();
    return tr("Mazes and pictures (%1)").arg(patterns.join(u' ')) + ";;" + tr("All files (*)");
}

QStringList MazeFiles::savedPatterns()
{
    QStringList patterns;
    const QStringList formats = saveFormats();
    for (const QString &format : formats)
        patterns << patternsOf(formatNamed(format));
    return patterns;
}

QStringList MazeFiles::saveFormats()
{
    QStringList names;
    for (const mz_format_facts &format : allFormats())
        if (format.reads && format.writes)
            names << format.name;
    return names;
}

QString MazeFiles::saveFormatOf(const QString &path)
{
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    const QString format =
        suffix == JsonMaze::Format ? JsonMaze::Format : mz_format_for_extension(suffix.constData());
    return saveFormats().contains(format) ? format : QString();
}

QString MazeFiles::suffixOf(const QString &format)
{
    return formatNamed(format).extensions[0];
}

QString MazeFiles::kindOf(const QString &format)
{
    if (format == u"maze")
        return tr("Mouse Maze, which keeps everything");
    if (format == JsonMaze::Format)
        return tr("JSON for other programs, which keeps everything");
    if (format == u"mazedata")
        return tr("Maze data: a square of tiles, and ends");
    if (format == u"csv")
        return tr("Table of numbers: only walls and ends");
    if (format == u"micromouse")
        return tr("Micromouse drawing: only walls and ends");
    return tr("Text grid: only walls and ends");
}

QString MazeFiles::filterFor(const QString &format)
{
    return tr("%1 (%2)").arg(kindOf(format), patternsOf(formatNamed(format)).join(u' '));
}

QString MazeFiles::fileNameFor(const QString &title)
{
    constexpr int longest = 60;
    static const QRegularExpression forbidden(R"([\x00-\x1f<>:"/\\|?*]|^[. ]+|[. ]+$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString name = title.left(longest);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    name = name.replace(forbidden, " ").simplified();
    return name.isEmpty() || name.contains(device) ? tr("My maze") : name;
}
