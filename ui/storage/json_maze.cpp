#include "storage/json_maze.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <new>
#include <optional>

namespace
{

// In UTF-8 with no BOM; empty unless an object begins near the top.
QByteArray asJsonObject(const QByteArray &bytes)
{
    constexpr int headSize = 4096;
    static const QRegularExpression opening(R"(^[ \t\[]*\{)", QRegularExpression::MultilineOption);
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (!QString(QStringDecoder(encoding).decode(bytes.left(headSize))).contains(opening))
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

// A key that is null counts as left out.
bool isGiven(const QJsonValue &value)
{
    return !value.isUndefined() && !value.isNull();
}

std::optional<int> wholeNumber(const QJsonValue &value)
{
    return value.toInt(0) == value.toInt(1) ? std::optional(value.toInt()) : std::nullopt;
}

// From [x, y], or {"x": x, "y": y}.
std::optional<maze_xy> jsonToPlace(const QJsonValue &value)
{
    const QJsonArray pair = value.isObject() ? QJsonArray{value[u"x"], value[u"y"]} : value.toArray();
    const auto x = wholeNumber(pair.at(0)), y = wholeNumber(pair.at(1));
    return pair.size() == 2 && x && y ? std::optional(maze_xy{*x, *y}) : std::nullopt;
}

mz_places placesFor(const QList<maze_xy> &places)
{
    return {places.constData(), size_t(places.size())};
}

} // namespace

// A file's keys, in the core's types. Only their form is checked here.
class JsonMaze::Fields
{
public:
    explicit Fields(const QJsonObject &object);
    Q_DISABLE_COPY_MOVE(Fields)
    ~Fields() = default;

    mz_passage_list list{};
    QString problem; // the first

private:
    void check(bool good, const QString &otherwise)
    {
        if (!good && problem.isEmpty())
            problem = otherwise;
    }
    int number(const char *key, int least, int most);
    bool truth(const char *key);
    QByteArray text(const char *key, const char *usual);
    void phrase(const char *key, char (&to)[MZ_TEXT_SIZE]);
    QList<maze_xy> places(const char *key);
    void readPassages();
    static QString aboutItems(const mz_mechanic &mechanic);
    void readItems(size_t kind, const QJsonValue &entries);
    void readEnds();

    const QJsonObject m_object;
    QByteArray m_grid;
    maze_xy m_start{};
    QList<maze_xy> m_passages, m_outside, m_isolated;
    QList<mz_item_facts> m_items;
    QByteArrayList m_words;
};

JsonMaze::Fields::Fields(const QJsonObject &object) : m_object(object)
{
    m_grid = text("grid", "square");
    const QByteArray walls = text("walls", "thin");
    check(walls == "thin" || walls == "blocks", tr("The walls must be \"thin\" or \"blocks\"."));
    list.grid = m_grid.constData();
    list.blocks = walls == "blocks";
    list.size.x = number("width", 1, INT_MAX);
    list.size.y = number("height", 1, INT_MAX);
    phrase("title", list.details.title);
    phrase("author", list.details.author);
    phrase("note", list.details.note);
    list.details.seconds = number("time", 0, MZ_MAX_SECONDS);
    list.details.gather = truth("gather");
    list.details.dark = truth("dark");
    readPassages();
    m_outside = places("outside");
    m_isolated = places("isolated");
    for (size_t kind = 0; mz_mechanic_at(kind); kind++)
        readItems(kind, m_object[mz_mechanic_at(kind)->list_name]);
    readEnds();
    list.passages = placesFor(m_passages);
    list.outside = placesFor(m_outside);
    list.isolated = placesFor(m_isolated);
    list.items = m_items.constData();
    list.item_count = size_t(m_items.size());
}

int JsonMaze::Fields::number(const char *key, int least, int most)
{
    const int value = wholeNumber(m_object[key]).value_or(-1);
    check(!isGiven(m_object[key]) || (value >= least && value <= most),
          tr("\"%1\" must be a whole number from %2 to %3.")
              .arg(key)
              .arg(least)
              .arg(most == INT_MAX ? MZ_MAX_TILES : most));
    return std::max(value, 0);
}

bool JsonMaze::Fields::truth(const char *key)
{
    check(!isGiven(m_object[key]) || m_object[key].isBool(), tr("\"%1\" must be true or false.").arg(key));
    return m_object[key].toBool();
}

QByteArray JsonMaze::Fields::text(const char *key, const char *usual)
{
    const QByteArray value = m_object[key].toString(usual).toUtf8();
    check(!isGiven(m_object[key]) || (m_object[key].isString() && !value.contains('\0')),
          tr("\"%1\" must be text.").arg(key));
    return value;
}

void JsonMaze::Fields::phrase(const char *key, char (&to)[MZ_TEXT_SIZE])
{
    const QByteArray value = text(key, "");
    check(value.size() < MZ_TEXT_SIZE,
          tr("\"%1\" can be at most %2 bytes long.").arg(key).arg(MZ_TEXT_SIZE - 1));
    std::copy_n(value.constData(), std::min<qsizetype>(value.size(), MZ_TEXT_SIZE - 1), to);
}

QList<maze_xy> JsonMaze::Fields::places(const char *key)
{
    const QJsonArray entries = m_object[key].toArray();
    QList<maze_xy> found;
    for (const QJsonValue entry : entries)
        if (const auto place = jsonToPlace(entry))
            found << *place;
    check(!isGiven(m_object[key]) || (m_object[key].isArray() && found.size() == entries.size()),
          tr("\"%1\" must be a list of entries such as %2.").arg(key, "[3, 0]"));
    return found;
}

void JsonMaze::Fields::readPassages()
{
    check(m_object["passages"].isArray(),
          tr("\"%1\" must be a list of entries such as %2.").arg("passages", "[[0, 0], [1, 0]]"));
    const QJsonArray entries = m_object["passages"].toArray();
    for (const QJsonValue entry : entries) {
        const QJsonArray pair = entry.toArray();
        const auto from = jsonToPlace(pair.at(0)), to = jsonToPlace(pair.at(1));
        if (pair.size() != 2 || !from || !to)
            return check(false, tr("Passage number %1 must be two places, such as [[0, 0], [1, 0]].")
                                    .arg(m_passages.size() / 2 + 1));
        m_passages << *from << *to;
    }
}

QString JsonMaze::Fields::aboutItems(const mz_mechanic &mechanic)
{
    const char *value = mechanic.value == MZ_PAIR_VALUE    ? R"("a")"
                        : mechanic.value == MZ_WAY_VALUE   ? R"("east")"
                        : mechanic.value == MZ_GATE_VALUE  ? R"("red", "open": false)"
                        : mechanic.value == MZ_BREED_VALUE ? R"("hunter")"
                                                           : R"("red")";
    return tr("\"%1\" must be a list of entries such as %2.")
        .arg(mechanic.list_name, mechanic.value_name
                                     ? QString(R"({"at": [3, 0], "%1": %2})").arg(mechanic.value_name, value)
                                     : QString("[3, 0]"));
}

void JsonMaze::Fields::readItems(size_t kind, const QJsonValue &entries)
{
    const mz_mechanic &mechanic = *mz_mechanic_at(kind);
    check(!isGiven(entries) || entries.isArray(), aboutItems(mechanic));
    const QJsonArray all = entries.toArray();
    for (const QJsonValue entry : all) {
        const auto place = jsonToPlace(mechanic.value_name ? entry[u"at"] : entry);
        QByteArray word = mechanic.value_name ? entry[mechanic.value_name].toString().toUtf8() : "";
        const QJsonValue open = entry[u"open"];
        if (!place || (mechanic.value_name && word.isEmpty()) || word.contains('\0') ||
            (isGiven(open) && !open.isBool()))
            return check(false, aboutItems(mechanic));
        if (mechanic.value == MZ_GATE_VALUE)
            word += open.toBool() ? " open" : " shut";
        m_words << word;
        m_items << mz_item_facts{kind, *place, m_words.constLast().constData()};
    }
}

// An end that is null or empty is missing, as in an unfinished maze. One that is not mentioned is assumed.
void JsonMaze::Fields::readEnds()
{
    const auto placeAt = [this](const char *key) {
        const auto place = jsonToPlace(m_object[key]);
        check(place || !isGiven(m_object[key]), tr("\"%1\" must be a place, such as [3, 0].").arg(key));
        return place;
    };
    if (const auto start = placeAt("start")) {
        m_start = *start;
        list.start = &m_start;
    }
    const bool listsExits = m_object.contains("exits");
    for (const char *key : {"exit", "end", "goal"})
        if (const auto exit = listsExits ? std::nullopt : placeAt(key))
            m_items << mz_item_facts{MZ_EXIT, *exit, ""};
    list.assume_ends = !m_object["start"].isNull() && !(listsExits && m_object["exits"].toArray().isEmpty());
}

bool JsonMaze::read(const QByteArray &bytes, bool demanded, mz_reading &reading, Maze &maze,
                    maze_error &error, QString &cause)
{
    const QByteArray json = asJsonObject(bytes);
    if (!demanded && !namesList(json, "passages") && !namesList(json, "one_ways"))
        return false;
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
    const QJsonObject object = QJsonDocument::fromJson(json, &syntax).object();
    if (syntax.error != QJsonParseError::NoError && !json.isEmpty()) {
        cause = tr("The JSON is damaged or cut short near line %1: %2.")
                    .arg(json.left(syntax.offset).count('\n') + 1)
                    .arg(syntax.errorString());
        return true;
    }
    if (const double version = object["version"].toDouble(); version >= Version + 1) {
        error.status = MAZE_NEWER_VERSION;
        error.found = qint64(std::min<double>(version, INT_MAX));
        error.expected = Version;
        return true;
    }
    const Fields fields(object);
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
