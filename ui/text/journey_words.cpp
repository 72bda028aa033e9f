#include "text/journey_words.h"

#include <QHash>

QString JourneyWords::stars(const mz_tally &tally)
{
    return tr("Stars: %1 of %2").arg(tally.stars).arg(tally.most_stars);
}

QString JourneyWords::wearable(const char *name)
{
    const QHash<QByteArray, QString> words{{"bow", tr("Bow")},
                                           {"glasses", tr("Glasses")},
                                           {"party-hat", tr("Party hat")},
                                           {"backpack", tr("Backpack")},
                                           {"garland", tr("Garland")},
                                           {"chef-hat", tr("Chef's hat")},
                                           {"sunglasses", tr("Sunglasses")},
                                           {"cape", tr("Cape")},
                                           {"straw-hat", tr("Straw hat")},
                                           {"wings", tr("Wings")},
                                           {"wizard-hat", tr("Wizard's hat")},
                                           {"crown", tr("Crown")}};
    return words.value(name);
}

QString JourneyWords::nextWearable(int stars)
{
    const mz_wearable *next = mz_next_wearable(stars);
    return next ? tr("Next to earn: %1. Stars to go: %2").arg(wearable(next->name)).arg(next->stars - stars)
                : tr("You have earned everything!");
}

QString JourneyWords::preset(const char *name)
{
    const QHash<QByteArray, QString> words{
        {"usual", tr("The usual")},  {"small", tr("Small")},          {"huge", tr("Huge")},
        {"dark", tr("In the dark")}, {"hexagons", tr("Honeycomb")},   {"rings", tr("Rings")},
        {"heart", tr("Heart")},      {"weave", tr("Over and under")}, {"cat", tr("Cat puzzle")},
        {"ice", tr("Ice puzzle")},   {"crates", tr("Crate puzzle")},  {"switches", tr("Switch puzzle")}};
    return words.value(name);
}
