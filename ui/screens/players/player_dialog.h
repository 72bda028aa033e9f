#pragma once

#include "render/mouse_look.h"
#include "storage/players.h"

class QWidget;

// Asks for a player's name and mouse.
class PlayerDialog
{
    Q_DECLARE_TR_FUNCTIONS(PlayerDialog)

public:
    enum class Outcome { Cancelled, Saved, Removed };

    // A profile with no ID is a new player. What the outcome says has been done.
    static Outcome ask(QWidget *parent, PlayerProfile &player, mz_outfit worn);

private:
    static QString nameProblem(const PlayerProfile &player);
    static bool remove(QWidget *parent, const PlayerProfile &player);
};
