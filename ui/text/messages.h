#pragma once

#include "handles/handles.h"

#include <maze/generate.h>

#include <QCoreApplication>

// Words the core's errors. The result is plain text, and may quote a user's file.
class Messages
{
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    static QString describe(const maze_error &error);
    static QString describe(maze_status status);
    // Names the file, the line and the cause.
    static QString describe(const maze_error &error, const QString &path);
    static QString about(const QString &path, const QString &cause);
    // Spells out what is invisible, or might command a terminal, in text from a file.
    static QString visible(const QString &text);
    // What to say while a recipe's maze is being made.
    static QString progressLabel(const maze_recipe &recipe);

private:
    static QString describeValue(const QString &field);
};
