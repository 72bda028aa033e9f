// Standard output. Whatever cannot be written throws a Failure.
#pragma once

#include "command.h"

#include "storage/atomic_file.h"
#include "storage/maze_report.h"
#include "text/json_text.h"

inline constexpr char program[] = "mousemaze-cli";

// Makes it binary, and makes a closed pipe or a limit on file size an error rather than a signal.
void prepareOutput();
void finishOutput();

void print(const QByteArray &bytes);
void printLine(const QString &line);
// A line on standard error.
void tell(const QString &message);
// The same, for what is worth knowing and changes no status.
void note(const QString &sentence);

// For both, an empty path or "-" is standard output.
void writeOutput(const QString &path, const AtomicFile::Writer &writer);
void writeMaze(const maze_map &maze, const QString &path, const QByteArray &format,
               const MazeReport::Origin &origin = {});
