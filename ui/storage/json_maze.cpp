#include "storage/json_maze.h"

#include "storage/json_cells.h"
#include "storage/json_fields.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <new>

namespace
{

constexpr int jsonHeadSize = 4096;

// In UTF-8 with no BOM; empty unless an object begins near the top.
QByteArray asJsonObject(const QByteArray &bytes)
{
    static const QRegularExpression opening(R"((*ANYCRLF)^[ \t\[]*\{)", QRegularExpression::MultilineOption);
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (!QString(QStringDecoder(encoding).decode(bytes.left(jsonHeadSize))).contains(opening))
        return {};
    if (encoding != QStringConverter::Utf8)
        return QString(QStringDecoder(encoding).decode(bytes)).toUtf8();
    return bytes.startsWith("\xef\xbb\xbf") ? bytes.mid(3) : bytes;
}

// This goes by the text, since a file that does not parse must be refused too. The matrix reader would take
// its places for rows of tiles.
bool namesList(const QByteArray &json, QByteArrayView key)
{
    constexpr int tailSize = 256;
    static const QRegularExpression beginsList(R"(^["']?\s*:\s*\[)");
    for (qsizetype at = json.indexOf(key); at >= 0; at = json.indexOf(key, at + 1))
        if (at > 0 && json[at - 1] != '_' &&
            QString::fromLatin1(json.mid(at + key.size(), tailSize)).contains(beginsList))
            return true;
    return false;
}

// Blanks out a title or a comment above the first line that opens a list or an object, keeping the line
// numbers. Returns whether there was one.
bool blankOutTitle(QByteArray &json)
{
    static const QRegularExpression opening(R"((*ANYCRLF)^[ \t]*(\[\s*)*\{)",
                                            QRegularExpression::MultilineOption);
    const qsizetype length = QString::fromLatin1(json.left(jsonHeadSize)).indexOf(opening);
    if (length < 0 || json.left(length).trimmed().isEmpty())
        return false;
    std::replace_if(
        json.begin(), json.begin() + length, [](char c) { return c != '\n'; }, ' ');
    return true;
}

// Qt's parser may end the program if memory runs out, so the room that it will need is asked for first.
bool hasRoomToParse(const QByteArray &json)
{
    constexpr int roomPerByte = 24;
    QByteArray room;
    try {
        room.reserve(json.size() * roomPerByte);
    } catch (const std::bad_alloc &) {
        return false;
    }
    return room.capacity() >= json.size() * roomPerByte;
}

} // namespace

bool JsonMaze::read(const QByteArray &bytes, bool demanded, mz_reading &reading, Maze &maze,
                    maze_error &error, QString &cause)
{
    QByteArray json = asJsonObject(bytes);
    const bool hasPassages = namesList(json, "passages") || namesList(json, "one_ways");
    const bool mayHaveCells = !hasPassages && JsonCells::areNamedIn(json);
    if (!demanded && !hasPassages && !mayHaveCells)
        return false;
    const bool hasTitle = mayHaveCells && blankOutTitle(json);
    error = {};
    if (json.size() > MZ_MAX_JSON_SIZE) {
        error.status = MAZE_FILE_TOO_LARGE;
        error.expected = MZ_MAX_JSON_SIZE;
        return true;
    }
    if (!hasRoomToParse(json)) {
        error.status = MAZE_NO_MEMORY;
        return true;
    }
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(json, &syntax);
    const QJsonObject object = document.object();
    if (syntax.error != QJsonParseError::NoError && !json.isEmpty()) {
        cause = tr("The JSON is damaged or cut short near line %1: %2.")
                    .arg(json.left(syntax.offset).count('\n') + 1)
                    .arg(syntax.errorString());
        return true;
    }
    if (mayHaveCells) {
        const JsonCells cells(document.isArray() ? QJsonValue(document.array()) : QJsonValue(object));
        cause = cells.problem;
        if (cells.found && cause.isEmpty() &&
            mz_read_cell_list(&cells.list, &reading, into(maze), &error) == MAZE_OK && hasTitle)
            reading.assumed |= MZ_ASSUMED_TITLE;
        if (cells.found || !demanded)
            return cells.found;
    }
    if (const double version = object["version"].toDouble(); version >= Version + 1) {
        error.status = MAZE_NEWER_VERSION;
        error.found = qint64(std::min<double>(version, INT_MAX));
        error.expected = Version;
        return true;
    }
    const JsonFields fields(object);
    cause = fields.problem;
    if (cause.isEmpty())
        mz_read_passages(&fields.list, &reading, into(maze), &error);
    return true;
}

maze_status JsonMaze::write(const maze_map &maze, const MazeReport::Origin &origin, maze_sink sink,
                            const maze_monitor *monitor, maze_error &error)
{
    QList<MazeReport::Fact> facts;
    if (mz_check_writable(&maze, "maze", &error) != MAZE_OK ||
        MazeReport::make(maze, origin, monitor, facts, error) != MAZE_OK)
        return error.status;
    QByteArray head = "{\n\"version\": " + QByteArray::number(Version) + ",\n";
    for (const MazeReport::Fact &fact : std::as_const(facts))
        head += fact.member() + ",\n";
    const auto put = [sink](QByteArrayView bytes) {
        return sink.write(sink.context, bytes.data(), size_t(bytes.size()));
    };
    if (!put(head) || (mz_write_passages(&maze, sink, &error) == MAZE_OK && !put("\n}\n")))
        error.status = MAZE_WRITE_FAILED;
    return error.status;
}
