// Standard output. Whatever cannot be written throws a Failure.
#pragma once

#include "command.h"

#include "storage/atomic_file.h"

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
void writeMaze(const maze_map &maze, const QString &path, const QByteArray &format);

// JSON is spelled here because QJsonObject sorts its keys, and cannot stream a route of millions of moves.
QByteArray jsonText(const QString &text);
QByteArray jsonPlace(maze_xy place);
// null if there is no route, or no way.
QByteArray jsonMoves(const maze_route *route);

QByteArray plainPlace(maze_xy place);
