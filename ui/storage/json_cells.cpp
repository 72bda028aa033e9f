#include "storage/json_cells.h"

#include "storage/json_fields.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace
{
using KeyNames = std::initializer_list<const char16_t *>;

const KeyNames sideNames[] = {{u"north", u"top", u"up", u"n"},
                              {u"east", u"right", u"e"},
                              {u"south", u"bottom", u"down", u"s"},
                              {u"west", u"left", u"w"}};
const KeyNames endNames[] = {
    {u"start", u"entry", u"entrance", u"isstart"},
    {u"goal", u"end", u"exit", u"finish", u"target", u"isgoal", u"isend", u"isexit"}};

// An object's members under plain names, so that "Top", "topWall" and "has_top_wall" are all "top", and
// "startCell" and "start_pos" are "start".
class PlainMembers
{
public:
    explicit PlainMembers(const QJsonObject &object)
    {
        for (auto member = object.begin(); member != object.end(); ++member) {
            QString name = member.key().toLower().remove(u'_');
            if (name != u"walls" && name.contains(u"wall"))
                name.remove("wall").remove("has");
            for (const auto suffix : {u"cell", u"position", u"pos", u"point", u"node"})
                if (name.endsWith(QStringView(suffix)) && name != QStringView(suffix))
                    name.chop(QStringView(suffix).size());
            m_members.append({name, member.value()});
        }
    }

    // Null if it has none of them.
    QJsonValue operator[](KeyNames names) const
    {
        for (const QStringView wanted : names)
            for (const auto &[name, value] : m_members)
                if (name == wanted)
                    return value;
        return {};
    }

    std::optional<maze_xy> place() const
    {
        const auto column = JsonFields::wholeNumber((*this)[{u"col", u"column", u"c", u"x"}]),
                   row = JsonFields::wholeNumber((*this)[{u"row", u"r", u"y"}]);
        return column && row ? std::optional(maze_xy{*column, *row}) : std::nullopt;
    }

private:
    QList<std::pair<QString, QJsonValue>> m_members;
};

// The sides are the cell's own members, or those of its "walls", which may be a list clockwise from the top.
std::optional<uint8_t> wallsOfCell(const PlainMembers &cell)
{
    const QJsonValue walls = cell[{u"walls"}];
    const PlainMembers sides = walls.isObject() ? PlainMembers(walls.toObject()) : cell;
    const bool listed = walls.toArray().size() == 4;
    int bits = 0;
    for (int way = 0; way < 4; way++) {
        const QJsonValue side = listed ? walls[way] : sides[sideNames[way]];
        const int wall = side.isBool() ? int(side.toBool()) : side.toInt(-1);
        if (wall != 0 && wall != 1)
            return std::nullopt;
        bits |= wall << way;
    }
    return uint8_t(bits);
}
} // namespace

bool JsonCells::areNamedIn(const QByteArray &json)
{
    constexpr int headSize = 1 << 20;
    static const QRegularExpression topWall(
        R"(["']((has)?_?(wall)?_?(north|top|up|n)_?(wall)?["']\s*:|walls["']\s*:\s*\[)\s*(true|false|[01])\b)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(json.left(headSize)).contains(topWall);
}

JsonCells::JsonCells(const QJsonValue &root)
{
    constexpr int deepest = 3;
    search(root, {}, deepest);
    list.cells = m_cells.constData();
    list.count = size_t(m_cells.size());
}

void JsonCells::search(const QJsonValue &value, const QJsonObject &owner, int depth)
{
    const QJsonValue first = value[0].isArray() ? value[0][0] : value[0];
    if (wallsOfCell(PlainMembers(first.toObject()))) {
        if (std::exchange(found, true))
            problem = tr("The file has more than one list of cells. It must hold one maze.");
        else
            readCells(value.toArray(), owner);
        return;
    }
    const QJsonObject object = value.toObject();
    const bool foundBefore = found;
    for (auto member = object.begin(); depth > 0 && member != object.end(); ++member)
        search(member.value(), object, depth - 1);
    if (found && !foundBefore)
        readEnds(object);
}

void JsonCells::readCells(const QJsonArray &entries, const QJsonObject &owner)
{
    const PlainMembers maze(owner);
    const int width = std::max(maze[{u"cols", u"columns", u"width"}].toInt(), 0);
    list.speaks_of_rows = !maze[{u"rows"}].isNull();
    const auto add = [this](const QJsonValue &entry, maze_xy position) {
        const PlainMembers cell(entry.toObject());
        const auto walls = wallsOfCell(cell);
        const auto place = cell.place();
        if (!walls && problem.isEmpty())
            problem = tr("Cell number %1 must have true or false for each of its four walls.")
                          .arg(m_cells.size() + 1);
        list.cells_give_places |= place.has_value();
        list.speaks_of_rows |= !cell[{u"row"}].isNull();
        m_cells << mz_listed_cell{place.value_or(position), walls.value_or(0), cell[endNames[0]].toBool(),
                                  cell[endNames[1]].toBool()};
    };
    for (int i = 0; i < entries.size(); i++) {
        const QJsonValue entry = entries[i];
        const QJsonArray row = entry.toArray();
        if (!entry.isArray())
            add(entry, width > 0 ? maze_xy{i % width, i / width} : maze_xy{i, 0});
        for (int x = 0; x < row.size(); x++)
            add(row[x], {x, i});
    }
}

// The ends that stand nearest to the cells win.
void JsonCells::readEnds(const QJsonObject &owner)
{
    const PlainMembers members(owner);
    for (int end = 0; end < 2; end++) {
        const QJsonValue value = members[endNames[end]];
        if (value.isNull() || list.end_forms[end] != MZ_NO_PLACE)
            continue;
        const auto place =
            value.isObject() ? PlainMembers(value.toObject()).place() : JsonFields::toPlace(value);
        if (!place && problem.isEmpty())
            problem = tr("The start and the goal must be places, such as %1.").arg(R"({"row": 0, "col": 3})");
        list.ends[end] = place.value_or(maze_xy{});
        list.end_forms[end] = value.isObject() ? MZ_NAMED_PLACE : MZ_BARE_PAIR;
    }
}
