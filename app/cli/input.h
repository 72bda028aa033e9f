// The maze that a command reads.
#pragma once

#include "command.h"

#include "storage/maze_files.h"

// --from, --to, --wall and --input-format.
QList<QCommandLineOption> inputOptions();

// Reads the first operand: a file, a pipe, or "-". Throws a Failure that names the cause and what to try.
LoadedMaze readInput(const Arguments &arguments);
// Notes on standard error.
void tellAssumptions(const LoadedMaze &input);
// Throws a Failure that asks for what is missing.
void requireEnds(const LoadedMaze &input);
