#pragma once

#include "frontend/passages.h"
#include "storage/maze_report.h"

// Mazes as JSON: a report on the maze, and its passages. Lists of cells are read too. See docs/formats.md.
class JsonMaze
{
    Q_DECLARE_TR_FUNCTIONS(JsonMaze)

public:
    static constexpr char Format[] = "json";
    static constexpr int Version = 1;

    // Returns false if the bytes are not `demanded` to be JSON and are something else, such as a matrix.
    // Otherwise it gives a maze, or an error, or a `cause`.
    static bool read(const QByteArray &bytes, bool demanded, mz_reading &reading, Maze &maze,
                     maze_error &error, QString &cause);
    static maze_status write(const maze_map &maze, const MazeReport::Origin &origin, maze_sink sink,
                             const maze_monitor *monitor, maze_error &error);
};
