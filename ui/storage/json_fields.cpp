#include "storage/json_fields.h"

#include <QJsonArray>

#include <algorithm>

namespace
{

// A key that is null counts as left out.
bool isGiven(const QJsonValue &value)
{
    return !value.isUndefined() && !value.isNull();
}

mz_places placesFor(const QList<maze_xy> &places)
{
    return {places.constData(), size_t(places.size())};
}

} // namespace

std::optional<int> JsonFields::wholeNumber(const QJsonValue &value)
{
    return value.toInt(0) == value.toInt(1) ? std::optional(value.toInt()) : std::nullopt;
}

std::optional<maze_xy> JsonFields::toPlace(const QJsonValue &value)
{
    const QJsonArray pair = value.isObject() ? QJsonArray{value[u"x"], value[u"y"]} : value.toArray();
    const auto x = wholeNumber(pair.at(0)), y = wholeNumber(pair.at(1));
    return pair.size() == 2 && x && y ? std::optional(maze_xy{*x, *y}) : std::nullopt;
}

JsonFields::JsonFields(const QJsonObject &object) : m_object(object)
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
    list.details.traced = truth("traced");
    readLook();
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

int JsonFields::number(const char *key, int least, int most)
{
    const int value = wholeNumber(m_object[key]).value_or(-1);
    check(!isGiven(m_object[key]) || (value >= least && value <= most),
          tr("\"%1\" must be a whole number from %2 to %3.")
              .arg(key)
              .arg(least)
              .arg(most == INT_MAX ? MZ_MAX_TILES : most));
    return std::max(value, 0);
}

bool JsonFields::truth(const char *key)
{
    check(!isGiven(m_object[key]) || m_object[key].isBool(), tr("\"%1\" must be true or false.").arg(key));
    return m_object[key].toBool();
}

QByteArray JsonFields::text(const char *key, const char *usual)
{
    QByteArray value = m_object[key].toString(usual).toUtf8();
    check(!isGiven(m_object[key]) || (m_object[key].isString() && !value.contains('\0')),
          tr("\"%1\" must be text.").arg(key));
    return value;
}

void JsonFields::phrase(const char *key, char (&to)[MZ_TEXT_SIZE])
{
    const QByteArray value = text(key, "");
    check(value.size() < MZ_TEXT_SIZE,
          tr("\"%1\" can be at most %2 bytes long.").arg(key).arg(MZ_TEXT_SIZE - 1));
    std::copy_n(value.constData(), std::min<qsizetype>(value.size(), MZ_TEXT_SIZE - 1), to);
}

QList<maze_xy> JsonFields::places(const char *key)
{
    const QJsonArray entries = m_object[key].toArray();
    QList<maze_xy> found;
    for (const auto &entry : entries)
        if (const auto place = toPlace(entry))
            found << *place;
    check(!isGiven(m_object[key]) || (m_object[key].isArray() && found.size() == entries.size()),
          tr("\"%1\" must be a list of entries such as %2.").arg(key, "[3, 0]"));
    return found;
}

void JsonFields::readLook()
{
    QStringList names;
    for (size_t i = 0; mz_look_name(i); i++)
        names << mz_look_name(i);
    const QByteArray name = text("look", mz_look_name(MZ_GARDEN));
    check(mz_find_look(name.constData(), size_t(name.size()), &list.details.look),
          tr("\"%1\" must be one of these: %2.").arg("look", names.join(", ")));
}

void JsonFields::readPassages()
{
    check(m_object["passages"].isArray(),
          tr("\"%1\" must be a list of entries such as %2.").arg("passages", "[[0, 0], [1, 0]]"));
    const QJsonArray entries = m_object["passages"].toArray();
    for (const auto &entry : entries) {
        const QJsonArray pair = entry.toArray();
        const auto from = toPlace(pair.at(0)), to = toPlace(pair.at(1));
        if (pair.size() != 2 || !from || !to)
            return check(false, tr("Passage number %1 must be two places, such as [[0, 0], [1, 0]].")
                                    .arg(m_passages.size() / 2 + 1));
        m_passages << *from << *to;
    }
}

QString JsonFields::aboutItems(const mz_mechanic &mechanic)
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

void JsonFields::readItems(size_t kind, const QJsonValue &entries)
{
    const mz_mechanic &mechanic = *mz_mechanic_at(kind);
    check(!isGiven(entries) || entries.isArray(), aboutItems(mechanic));
    const QJsonArray all = entries.toArray();
    for (qsizetype i = 0; i < all.size(); i++) {
        const QJsonValue entry = all[i];
        const auto place = toPlace(mechanic.value_name ? entry[u"at"] : entry);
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
void JsonFields::readEnds()
{
    const auto placeAt = [this](const char *key) {
        const auto place = toPlace(m_object[key]);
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
