// The options that lay out a worksheet or a book.
#pragma once

#include "command.h"

#include "frontend/worksheets.h"

#include <QPageSize>

QList<QCommandLineOption> pageOptions();
// Its count is the usual one.
mz_worksheet layoutFrom(const Arguments &arguments);
QPageSize paperFrom(const Arguments &arguments);
std::optional<int> ageFrom(const Arguments &arguments);
