#pragma once

#include "frontend/daily.h"

#include <QCoreApplication>
#include <QDate>

// How a player has done on a day.
class DailyWords
{
    Q_DECLARE_TR_FUNCTIONS(DailyWords)
public:
    static QString mazeName();
    static QString puzzleName();
    static QString streak(int days);
    // Stars, and the time of an unhelped win.
    static QString result(const mz_record &record, bool timed);
    // For a friend who has yet to play, so it has no moves, par, picture or ID. Empty if nothing is won.
    static QString toShare(const mz_store *store, QDate day);
    static QString copyButton();
    static QString copied();
};
