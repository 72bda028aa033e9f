#pragma once

#include <maze/status.h>

#include <QStringList>

// Pupils' names, read from a list or a spreadsheet's table.
struct ClassList {
    QStringList names;   // empty if there is a problem
    QStringList summary; // sentences: how many there are, and what was assumed
    maze_status status = MAZE_OK;
    QString problem;

    // `column` is a heading or a number from 1; without one, the column is found.
    static ClassList read(const QByteArray &bytes, const QString &column = {});
};
