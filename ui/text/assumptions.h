#pragma once

#include "frontend/files.h"
#include "handles/handles.h"

#include <QCoreApplication>

// What a reader took for granted, in words.
class Assumptions
{
    Q_DECLARE_TR_FUNCTIONS(Assumptions)

public:
    // A sentence for each. An end that the user gave was not assumed.
    static QStringList of(const mz_reading &reading, const maze_map &maze);

private:
    static QString start(unsigned assumed);
    static QString exit(unsigned assumed);
    static QString describe(unsigned assumption, const mz_reading &reading);
    static QString marks(const QString &start, const QString &exit);
};
