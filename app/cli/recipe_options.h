// The options that describe a random maze.
#pragma once

#include "command.h"

#include "storage/recipe.h"

QCommandLineOption choiceOption(const QString &name, const QStringList &names, const QString &usual);

// For a series of mazes, the difficulty may be "rising"; the recipe then has none.
QList<QCommandLineOption> recipeOptions(bool series = false);
// With its silhouette loaded.
Recipe recipeFrom(const Arguments &arguments, bool series = false);
