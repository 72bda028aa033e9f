#pragma once

#include "frontend/mechanics.h"

#include <QCoreApplication>

// What the screens say about one row of the core's table of mechanics. An empty text is left unsaid.
struct MechanicWords {
    Q_DECLARE_TR_FUNCTIONS(MechanicWords)
public:
    QString plural;
    QString tool, toolAdvice;
    QKeyCombination toolKey;
    QString help;
    QString news; // when it has had a part in a move. Any %1 is how many are still to be picked up.

    // All empty for a mechanic that has no words yet.
    static MechanicWords of(size_t kind);
};
