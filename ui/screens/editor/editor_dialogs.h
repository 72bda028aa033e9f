#pragma once

#include "storage/recipe.h"

#include <QCoreApplication>
#include <QSize>

#include <optional>

class QWidget;

// The editor's questions. Each gives nothing if the author cancels.
class EditorDialogs
{
    Q_DECLARE_TR_FUNCTIONS(EditorDialogs)

public:
    static Maze askForNew(QWidget *parent, const maze_map &like);
    // The choices are kept for next time.
    static Maze askForPuzzle(QWidget *parent);
    static std::optional<QSize> askForSize(QWidget *parent, const maze_map &maze);
    static std::optional<mz_details> askForDetails(QWidget *parent, const maze_map &maze);
    // With its silhouette loaded.
    static std::optional<Recipe> askForShape(QWidget *parent);
    // Freshly seeded. The choices are kept for next time.
    static std::optional<Recipe> askForRecipe(QWidget *parent, const maze_map &maze, const QString &title,
                                              const QString &explanation);
};
