#include "output.h"

#include "bridge/messages.h"

namespace
{

void printJson(const maze_route &route, bool withPath)
{
    const QByteArray solvable = route.verdict == MAZE_FOUND    ? "true"
                                : route.verdict == MAZE_NO_WAY ? "false"
                                                               : "null, \"gave_up\": true";
    print("{\"solvable\": " + solvable + ", \"moves\": " + jsonMoves(&route));
    if (withPath) {
        print(", \"path\": [");
        for (size_t i = 0; i < route.cells.count; i++)
            print((i > 0 ? ", " : "") + jsonPlace(maze_route_place(&route, i)));
        print("]");
    }
    print("}\n");
}

void printPlain(const maze_route &route, bool withPath)
{
    const int moves = mz_route_length(&route);
    printLine(
        route.verdict == MAZE_GAVE_UP
            ? Cli::tr(
                  "The wall follower came full circle and gave up. There may still be a way out: try --solver bfs.")
        : moves < 0  ? Cli::tr("There is no way out.")
        : moves == 1 ? Cli::tr("Solved in 1 move.")
                     : Cli::tr("Solved in %n moves.", nullptr, moves));
    for (size_t i = 0; withPath && i < route.cells.count; i++)
        print(plainPlace(maze_route_place(&route, i)) + '\n');
}

ExitStatus solve(const Arguments &arguments)
{
    const QByteArray solver = arguments.choice("solver", namesOf(maze_solver_name));
    const std::optional<maze_xy> from = arguments.place("from"), to = arguments.place("to");
    const QString path = arguments.operand(0);
    const Maze maze = loadMaze(path);
    maze_error error;
    require(maze_set_ends(maze.get(), from ? &*from : nullptr, to ? &*to : nullptr, &error), error, path);
    if (const maze_status missing = mz_require_ends(maze.get(), nullptr); missing != MAZE_OK)
        throw Failure{Messages::about(path, missing == MAZE_NO_START
                                                ? Cli::tr("The maze has no start. Give one with --from X,Y.")
                                                : Cli::tr("The maze has no exit. Give one with --to X,Y."))};
    Route route;
    require(maze_solve(maze.get(), solver.constData(), nullptr, into(route), &error), error, path);
    (arguments.has("json") ? printJson : printPlain)(*route, arguments.has("path"));
    return route->verdict == MAZE_FOUND ? Done : NoWayOut;
}

} // namespace

Command solveCommand()
{
    return {"solve",
            Cli::tr("Find a way out of a maze."),
            {"FILE"},
            {{"solver",
              Cli::tr("One of: %1. The default, bfs, finds a shortest route.")
                  .arg(namesOf(maze_solver_name).join(", ")),
              "NAME", "bfs"},
             {"from", Cli::tr("Start here instead. The top left is 0,0."), "X,Y"},
             {"to", Cli::tr("Make this the only exit."), "X,Y"},
             {"path", Cli::tr("List every place on the route.")},
             {"json", Cli::tr("Print JSON.")}},
            solve};
}
