#pragma once

#include "screens/play/quick_options.h"
#include "storage/maze_files.h"

#include <QDate>

// Makes matches that are ready to play. Each gives nothing if it failed, having told the player why, or if
// the player cancelled.
class MatchOpener
{
    Q_DECLARE_TR_FUNCTIONS(MatchOpener)

public:
    static std::optional<Match> fromFile(QWidget *parent, LoadedMaze loaded);
    static std::optional<Match> fromEditor(QWidget *parent, const maze_map &maze, const QString &name);
    static std::optional<Match> daily(QWidget *parent, QDate day);
    static std::optional<Match> saved(QWidget *parent);
    static std::optional<Match> quick(QWidget *parent, const QuickOptions &options);

private:
    // Words the name and note in the present language, which a saved game may not have been played in.
    static void caption(Match &match);
};
