#pragma once

#include "bridge/handles.h"

#include <QSettings>

// A maze_recipe that owns its strings.
struct Recipe {
    QByteArray algorithm = "union-find";
    int width = 20, height = 20;
    quint64 seed = 0;

    // Good for as long as this recipe stays unchanged.
    maze_recipe forCore() const;
    Recipe reseeded() const;

    // All but the seed, in the settings' current group. What is missing or unusable keeps its default.
    void save(QSettings &settings) const;
    static Recipe load(const QSettings &settings);
};
