#pragma once

#include "frontend/match.h"

#include <QCoreApplication>

class KeyMap;
class QAction;
class QMenu;

// The Game menu: its commands, their keys, and when each is offered. The page connects them.
struct PlayActions {
    Q_DECLARE_TR_FUNCTIONS(PlayActions)
public:
    QAction *pause, *retry, *takeBack, *reset, *wait, *stepBack, *redo, *marker, *hint, *showWay, *claim;
    QAction *firstPerson, *options, *edit, *copy, *copyId;

    static PlayActions addTo(QMenu *menu);
    // Those that may have a button under the board.
    QList<QAction *> buttons() const;
    // The others are in the menu, and keep their keys.
    bool needsButton(const QAction *action, const mz_match_status &status) const;
    void bindKeys(const KeyMap &keys) const;
    void showStatus(const mz_match_status &status) const;
};
