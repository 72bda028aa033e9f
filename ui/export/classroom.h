#pragma once

#include "export/entry_source.h"
#include "frontend/learning.h"

#include <QCoreApplication>

// An mz_learning that owns its words. Each maze of a series takes the next of them.
struct Learning {
    Q_DECLARE_TR_FUNCTIONS(Learning)

public:
    mz_learning_kind kind = MZ_NO_LEARNING;
    QStringList words;
    int step = 0;

    // From words with commas between them.
    static Learning spelling(const QString &typed);

    // For a recipe whose size the user left open.
    void suitSize(Recipe &recipe) const;
    // Why it cannot go with that recipe; or nothing.
    QString problem(const Recipe &recipe) const;
    // With its instructions.
    WorksheetEntry make(const Recipe &recipe, int index, const maze_monitor *monitor) const;
    EntrySource source(const Series &series) const;

private:
    static QString describe(const maze_error &error);
};
