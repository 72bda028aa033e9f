#pragma once

#include "frontend/journey.h"

#include <QCoreApplication>

// The wording of stars, things to wear and Quick Maze's presets.
class JourneyWords
{
    Q_DECLARE_TR_FUNCTIONS(JourneyWords)

public:
    static QString stars(const mz_tally &tally);
    static QString wearable(const char *name);
    // What more stars would earn.
    static QString nextWearable(int stars);
    static QString preset(const char *name);
};
