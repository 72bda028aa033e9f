#pragma once

#include "export/export.h"

class Page;
class QWidget;

// Asks where pages and pictures should go, sends them there, and reports any failure.
class Printing
{
    Q_DECLARE_TR_FUNCTIONS(Printing)

public:
    // These return whether it was done.
    static bool print(QWidget *parent, const Pages &pages, const QPageSize &paper);
    static bool savePdf(QWidget *parent, const Pages &pages, const QPageSize &paper);

    // Puts both a picture and text on the clipboard.
    static void copyMaze(QWidget *parent, const maze_map &maze);
    static void printMaze(Page *parent, const maze_map &maze, const QString &name);
    static void exportMaze(Page *parent, const maze_map &maze, const QString &name);

private:
    static QString askForPath(QWidget *parent, const QString &name, const QString &suffix);
};
