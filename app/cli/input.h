// The maze that a command reads.
#pragma once

#include "command.h"

#include "storage/pack_files.h"

// --level, --from, --to, --wall and --input-format.
QList<QCommandLineOption> inputOptions();

// Reads the first operand: a file, a pipe, or "-". Throws a Failure that names the cause and what to try.
LoadedMaze readInput(const Arguments &arguments);
// Every maze of every operand, in order: each level of a pack, or the one that --level picks. A broken level
// is warned of and left out. Any other failure throws, and so does a pack with no sound level.
std::vector<LoadedMaze> readInputs(const Arguments &arguments);
// The same, but a broken level stays in its place, with no maze.
std::vector<LoadedMaze> readEveryLevel(const Arguments &arguments);
std::vector<LoadedMaze> readEveryLevel(const Arguments &arguments, const QStringList &operands);
// Notes on standard error.
void tellAssumptions(const LoadedMaze &input);
// Throws a Failure that asks for what is missing.
void requireEnds(const LoadedMaze &input);
