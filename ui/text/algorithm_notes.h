#pragma once

#include <QCoreApplication>

class AlgorithmNotes
{
    Q_DECLARE_TR_FUNCTIONS(AlgorithmNotes)

public:
    // Two sentences on the generator or solver with that name in the core's tables.
    static QString howItWorks(const char *name);
};
