#pragma once

#include "frontend/recipes.h"
#include "handles/handles.h"

#include <QImage>
#include <QSettings>

#include <optional>

struct PuzzleChoices {
    QByteArray kind; // empty for no puzzle
    int width = MZ_DEFAULT_PUZZLE_SIDE, height = MZ_DEFAULT_PUZZLE_SIDE;
    maze_difficulty difficulty = MAZE_MEDIUM;

    // As for a Recipe.
    void save(QSettings &settings) const;
    static PuzzleChoices load(const QSettings &settings);
};

// A maze_recipe that owns its strings and its silhouette.
struct Recipe {
    QByteArray algorithm = "union-find", grid = "square";
    int width = 20, height = 20;
    quint64 seed = 0;
    bool blocks = false;
    bool dark = false;
    int braid = 0, weave = 0, cheeses = 0;
    maze_difficulty difficulty = MAZE_ANY_DIFFICULTY;
    // At most one of these: a built-in shape, a word, or a picture's path.
    QByteArray shape;
    QString word, picture;
    std::optional<maze_xy> start, exit;
    bool farthest = false;
    // If it has a kind, only it and the seed count. The rest wait until a maze is wanted again.
    PuzzleChoices puzzle;

    static Recipe from(const maze_recipe &recipe);
    // An ID in ASCII, though typed with a Chinese input method or given long dashes by a word processor.
    static QByteArray typedId(const QString &text);

    // Draws the word or reads the picture, if there is one; forCore() needs that. Returns the problem, if
    // any.
    [[nodiscard]] QString loadSilhouette();
    // Takes another's word or picture, as it was loaded.
    void shareSilhouette(const Recipe &loaded);
    // Gives the grid the loaded silhouette's proportions, with so many cells on its shorter side.
    void fitSilhouette(int cells);
    // Good for as long as this recipe stays where and as it is.
    maze_recipe forCore() const;
    Recipe reseeded() const;
    // Whether its size is one number, the height.
    bool inRings() const { return mz_grid_facts_of(grid.constData()).in_rings; }
    // Such as "20×20, Kruskal".
    QString summary() const;

    // All but the seed, the ends and the puzzle, in the settings' current group. What is missing or unusable
    // keeps its default.
    void save(QSettings &settings) const;
    static Recipe load(const QSettings &settings);

private:
    QImage m_silhouette;
    maze_picture m_pixels{};
};
