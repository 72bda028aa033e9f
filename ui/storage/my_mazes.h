#pragma once

#include "storage/draft.h"

// The mazes and packs in the user's own folder. Safe on any thread.
class MyMazes
{
    Q_DECLARE_TR_FUNCTIONS(MyMazes)

public:
    enum class Order { Newest, Oldest, Name };

    struct Outcome {
        QString path;    // where the file now is
        QString problem; // empty on success
    };

    static QList<SeenFile> list(Order order);
    static bool holds(const QString &path);
    // What the chooser calls a file: its title, or else its name.
    static QString nameOf(const QString &path);
    // A path in the folder that no file has. The folder is made if need be.
    static Outcome unusedPath(const QString &name, const QString &suffix);

    // These two change the title as well, if the file has one. Neither replaces another file.
    static Outcome rename(const QString &path, const QString &name);
    static Outcome copy(const QString &path);
    // To the system's trash, and never for good.
    static Outcome moveToTrash(const QString &path);
};
