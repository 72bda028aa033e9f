#include "storage/players.h"

#include "storage/atomic_file.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace
{
constexpr QStringView firstId = u"first";

QString &chosenId()
{
    static QString id = firstId.toString();
    return id;
}

QList<PlayerProfile> everyone()
{
    static const QRegularExpression wellFormed("^[0-9a-f]{16}$");
    const QStringList ids = QDir(Places::dataFolder() + "/players").entryList(QDir::Dirs).filter(wellFormed);
    QList<PlayerProfile> players{Players::find(firstId.toString())};
    for (const QString &id : ids)
        players.append(Players::find(id));
    std::stable_sort(players.begin() + 1, players.end(),
                     [](const PlayerProfile &a, const PlayerProfile &b) { return a.added < b.added; });
    return players;
}

QString writeValues(const QString &id, const QVariantMap &values)
{
    const QString path = Players::folder(id) + "/player.ini";
    if (QString problem = AtomicFile::makeFolderFor(path); !problem.isEmpty())
        return problem;
    PlayerSettings settings(id);
    if (settings.isWritable()) {
        for (auto value = values.begin(); value != values.end(); ++value)
            settings.setValue(value.key(), value.value());
        settings.sync();
        if (settings.status() != QSettings::AccessError)
            return {};
    }
    return Players::tr("The player cannot be saved, because %1 cannot be written to.")
        .arg(QDir::toNativeSeparators(path));
}
} // namespace

QString PlayerProfile::shownName() const
{
    if (!name.isEmpty())
        return name;
    return id == firstId ? Players::tr("Player 1") : Players::tr("Player");
}

PlayerProfile Players::find(const QString &id)
{
    const PlayerSettings settings(id);
    // Qt takes a name that was typed into the file with a comma for a list.
    return {id, settings.value("name").toStringList().join(", "), settings.value("fur").toInt(),
            settings.value("added").toLongLong(), settings.value("removed").toBool()};
}

QList<PlayerProfile> Players::list()
{
    QList<PlayerProfile> players = everyone();
    const PlayerProfile first = players.first();
    players.removeIf([](const PlayerProfile &player) { return player.removed; });
    // Two copies can each remove one of the last two.
    return players.isEmpty() ? QList{first} : players;
}

QList<PlayerProfile> Players::removed()
{
    QList<PlayerProfile> players = everyone();
    const QString present = list().constFirst().id;
    players.removeIf([&](const PlayerProfile &player) { return !player.removed || player.id == present; });
    return players;
}

QString Players::save(PlayerProfile &player)
{
    QVariantMap values{{"name", player.name}, {"fur", player.fur}};
    QString id = player.id;
    if (id.isEmpty()) {
        id = QStringLiteral("%1").arg(QRandomGenerator::system()->generate64(), 16, 16, QChar(u'0'));
        player.added = std::max(QDateTime::currentMSecsSinceEpoch(), everyone().constLast().added + 1);
        values["added"] = player.added;
    }
    QString problem = writeValues(id, values);
    if (problem.isEmpty())
        player.id = id;
    else if (player.id.isEmpty())
        QDir().rmdir(folder(id));
    return problem;
}

QString Players::setRemoved(const QString &id, bool removed)
{
    return writeValues(id, {{"removed", removed}});
}

QString Players::currentId()
{
    return chosenId();
}

void Players::choose(const QString &id)
{
    chosenId() = id;
    Settings().setValue("players/latest", id);
}

void Players::chooseLatest()
{
    const QString latest = Settings().value("players/latest").toString();
    const QList<PlayerProfile> players = list();
    const bool present = std::any_of(players.begin(), players.end(),
                                     [&](const PlayerProfile &player) { return player.id == latest; });
    chosenId() = present ? latest : players.first().id;
}

QString Players::folder(const QString &id)
{
    return id == firstId ? Places::dataFolder() : Places::dataFolder() + "/players/" + id;
}

PlayerSettings::PlayerSettings(const QString &id) : Settings(Players::folder(id) + "/player.ini") {}
