#pragma once

#include "export/entry_source.h"

// These need a QGuiApplication by the time that their mazes are made.

// A maze for each pupil, in the shape of their name.
EntrySource nameMazes(const QStringList &names, Series series);
// The series' word, wrapped and sized to the page as a name is; or nothing if it must be drawn as one
// picture.
std::optional<EntrySource> wrappedWordMazes(const Series &series);
