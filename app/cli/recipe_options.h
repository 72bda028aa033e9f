// The options that describe a random maze.
#pragma once

#include "command.h"

#include "bridge/recipe.h"

QCommandLineOption choiceOption(const QString &name, const QStringList &names, const QString &usual);

QList<QCommandLineOption> recipeOptions();
// With its silhouette loaded.
Recipe recipeFrom(const Arguments &arguments);
