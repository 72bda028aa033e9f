#pragma once

#include "screens/play/quick_options.h"
#include "storage/maze_files.h"

#include <QDate>

class GameStore;

using Match = Handle<mz_match, mz_match_free>;

// Opens matches, behind a progress bar if that is slow. Each gives null if it failed, having told the player
// why, or if the player cancelled.
class MatchOpener
{
    Q_DECLARE_TR_FUNCTIONS(MatchOpener)
public:
    static Match fromFile(QWidget *parent, Maze maze, const QString &path, const QString &name);
    static Match withTitle(QWidget *parent, Maze maze, const QString &path, const QString &title);
    static Match fromEditor(QWidget *parent, const maze_map &maze, const QString &name,
                            bool demonstrate = false);
    static Match daily(QWidget *parent, QDate day, mz_origin origin);
    static Match endless(QWidget *parent);
    static Match quick(QWidget *parent, const QuickOptions &options);
    static Match saved(QWidget *parent, const GameStore &store, const QString &file);
};
