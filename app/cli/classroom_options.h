// The options for learning mazes and class lists.
#pragma once

#include "command.h"

#include "export/classroom.h"

QList<QCommandLineOption> learningOptions();
// Its kind is MZ_NO_LEARNING if no option asks for one. It gives the recipe a route's picture, and a size
// unless `sized`.
Learning learningFrom(const Arguments &arguments, Recipe &recipe, bool sized);

// Those above, and the class list's.
QList<QCommandLineOption> classroomOptions();
// Nothing if no option asks for such mazes. It may change how many go on a page.
std::optional<EntrySource> classroomSource(const Arguments &arguments, Series series, mz_worksheet &layout);
