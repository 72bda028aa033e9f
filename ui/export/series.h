#pragma once

#include "frontend/series.h"
#include "storage/recipe.h"

// An mz_series that owns its recipe.
struct Series {
    Recipe recipe; // with its silhouette loaded
    int count = 1;
    int age = 0; // that the recipe is sized for, if any
    bool rising = false, mixGrids = false, mixShapes = false;

    // Good for as long as this series stays where and as it is.
    mz_series forCore() const { return {recipe.forCore(), count, rising, mixGrids, mixShapes}; }
    // The recipe of one of its mazes, with the series' silhouette.
    Recipe at(int index) const;
    // These go for a maze and a puzzle alike.
    void sizeForAge(int years);
    void setDifficulty(maze_difficulty difficulty)
    {
        recipe.difficulty = recipe.puzzle.difficulty = difficulty;
    }
};
