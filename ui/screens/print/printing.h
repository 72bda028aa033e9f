#pragma once

#include "export/export.h"

class Page;
class QPrinter;
class QWidget;

// Asks where pages and pictures should go, sends them there, and reports any failure.
class Printing
{
    Q_DECLARE_TR_FUNCTIONS(Printing)

public:
    // These return whether it was done. `mayGoOn` is asked after the print dialog. The pages must own what
    // they paint, since that may go on for a while after Cancel.
    static bool print(QWidget *parent, const Pages &pages, const QPageSize &paper,
                      const std::function<bool()> &mayGoOn = {});
    // What follows the print dialog. `platform` is QGuiApplication::platformName().
    static bool send(QWidget *parent, const Pages &pages, const std::shared_ptr<QPrinter> &printer,
                     const QString &platform);
    // Returns the file's path, or nothing if it was not saved.
    static QString savePdf(QWidget *parent, const Pages &pages, const QPageSize &paper);

    // Puts both a picture and text on the clipboard.
    static void copyMaze(QWidget *parent, const maze_map &maze);
    static void printMaze(Page *parent, const maze_map &maze, const QString &name);
    static void exportMaze(Page *parent, const maze_map &maze, const QString &name);

private:
    static QString askForPath(QWidget *parent, const QString &name, const QString &suffix);
};
