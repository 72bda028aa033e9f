#pragma once

#include "frontend/match.h"
#include "frontend/presets.h"
#include "storage/recipe.h"

#include <QCoreApplication>

#include <optional>

class QWidget;

// The player's choices for Quick Maze, kept in the settings.
struct QuickOptions {
    Q_DECLARE_TR_FUNCTIONS(QuickOptions)

public:
    Recipe recipe;
    int seconds = MZ_QUICK_SECONDS;
    QSize plainSize{}; // see RecipeForm

    static QuickOptions load();
    void save() const;
    // A puzzle leaves the choices for a maze as they are.
    QuickOptions withPreset(const mz_preset &preset) const;
    // Shows the form, starting from these.
    std::optional<QuickOptions> ask(QWidget *parent) const;
    // These, with the recipe of an ID that the player types.
    std::optional<QuickOptions> askForId(QWidget *parent) const;
};
