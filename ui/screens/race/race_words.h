#pragma once

#include "frontend/race.h"
#include "screens/play/banner.h"

#include <QCoreApplication>

// What the race's page says.
class RaceWords
{
    Q_DECLARE_TR_FUNCTIONS(RaceWords)

public:
    explicit RaceWords(const mz_race *race) : m_race(race), m_status(mz_race_status_of(race)) {}

    QString name(int player) const;
    // Such as "Round 2", or who has won.
    QString state() const;
    QString count() const;
    // For under a player's keys.
    QString tip(int player) const;
    // For a round that is over, or a race that cannot be run.
    Banner::Content endBanner() const;

private:
    QString result() const;

    const mz_race *m_race;
    mz_race_status m_status;
};
