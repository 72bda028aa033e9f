#pragma once

#include "storage/settings.h"

#include <QCoreApplication>

// Someone who plays on this computer.
struct PlayerProfile {
    QString id;   // names their folder, which a name never does
    QString name; // empty until they give one
    int fur = 0;
    qint64 added = 0; // milliseconds since 1970
    bool removed = false;

    QString shownName() const;
};

// Each player has a folder of their own, so running copies share no list that one could overwrite.
class Players
{
    Q_DECLARE_TR_FUNCTIONS(Players)

public:
    static constexpr int LongestName = 40;

    // In the order they were added. There is always one.
    static QList<PlayerProfile> list();
    static QList<PlayerProfile> removed();
    static PlayerProfile find(const QString &id);

    // These return the problem, or nothing. A profile with no ID is added, and given one.
    [[nodiscard]] static QString save(PlayerProfile &player);
    // No file is deleted, so a removed player can be brought back whole.
    [[nodiscard]] static QString setRemoved(const QString &id, bool removed);

    // Who is playing in this copy of the game.
    static QString currentId();
    static void choose(const QString &id);
    // Whoever was chosen last, in any copy.
    static void chooseLatest();
    // Where a player's records, ghosts and runs are.
    static QString folder(const QString &id = currentId());
};

// What belongs to one player and not to the computer. Make one where it is needed; it writes when it goes.
class PlayerSettings : public Settings
{
    Q_OBJECT

public:
    explicit PlayerSettings(const QString &id = Players::currentId());
};
