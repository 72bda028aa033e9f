// The options that say how one maze is drawn.
#pragma once

#include "command.h"

#include "export/export.h"

QList<QCommandLineOption> pictureOptions();
// Refuses options that do not go together. The title is from --title.
ExportOptions pictureOptionsFrom(const Arguments &arguments);
