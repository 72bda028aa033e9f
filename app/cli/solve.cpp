#include "input.h"
#include "output.h"
#include "progress_line.h"

#include "text/messages.h"

namespace
{

size_t placesOn(const maze_route &route)
{
    return mz_route_length(&route) < 0 ? 0 : maze_route_moves(&route) + 1;
}

QByteArray lettersOf(const maze_route &route)
{
    QByteArray letters;
    mz_write_moves(&route, sinkFor(letters));
    return letters;
}

void printJson(const maze_route &route, bool withPath, bool withLetters)
{
    const QByteArray solvable = maze_route_verdict(&route) == MAZE_FOUND    ? "true"
                                : maze_route_verdict(&route) == MAZE_NO_WAY ? "false"
                                                                            : "null, \"gave_up\": true";
    print("{\"solvable\": " + solvable + ", \"moves\": " + jsonMoves(&route));
    if (withPath) {
        print(", \"path\": [");
        for (size_t i = 0; i < placesOn(route); i++)
            print((i > 0 ? ", " : "") + jsonPlace(maze_route_place(&route, i)));
        print("]");
    }
    if (withLetters)
        print(", \"letters\": " + (placesOn(route) > 0 ? '"' + lettersOf(route) + '"' : QByteArray("null")));
    print("}\n");
}

void printPlain(const maze_route &route, bool withPath, bool withLetters)
{
    const int moves = mz_route_length(&route);
    printLine(
        maze_route_verdict(&route) == MAZE_GAVE_UP
            ? Cli::tr(
                  "The wall follower came full circle and gave up. There may still be a way out: try --solver bfs.")
        : moves < 0  ? Cli::tr("There is no way out.")
        : moves == 1 ? Cli::tr("Solved in 1 move.")
                     : Cli::tr("Solved in %1 moves.").arg(moves));
    for (size_t i = 0; withPath && i < placesOn(route); i++)
        print(plainPlace(maze_route_place(&route, i)) + '\n');
    if (withLetters && moves >= 0)
        print(lettersOf(route) + '\n');
}

ExitStatus solve(const Arguments &arguments)
{
    const QByteArray solver = arguments.choice("solver", namesOf(maze_solver_name));
    const LoadedMaze input = readInput(arguments);
    tellAssumptions(input);
    requireEnds(input);
    Route route;
    maze_error error;
    const maze_status status = maze_solve(input.maze.get(), solver.constData(),
                                          ProgressLine(Cli::tr("Solving")).monitor(), into(route), &error);
    if (status == MAZE_TOO_BIG_TO_CHECK && arguments.has("json"))
        print("{\"solvable\": null, \"too_big\": true, \"moves\": null}\n");
    require(status, error, input.name);
    if (input.mayHideAWay && maze_route_verdict(route.get()) == MAZE_NO_WAY) {
        if (arguments.has("json"))
            print("{\"solvable\": null, \"doubtful\": true, \"moves\": null}\n");
        throw Failure{Messages::about(
            input.name,
            Cli::tr(
                "There may still be a way out. Check the walls with convert, or give the ends with --from and --to."))};
    }
    (arguments.has("json") ? printJson : printPlain)(*route, arguments.has("path"), arguments.has("letters"));
    return maze_route_verdict(route.get()) == MAZE_FOUND ? Done : NoWayOut;
}

} // namespace

Command solveCommand()
{
    return {"solve",
            Cli::tr("Find a way out of a maze."),
            {"FILE"},
            inputOptions() +
                QList<QCommandLineOption>{{"solver",
                                           Cli::tr("One of: %1. The default, bfs, finds a shortest route.")
                                               .arg(namesOf(maze_solver_name).join(", ")),
                                           "NAME", "bfs"},
                                          {"path", Cli::tr("List every place on the route.")},
                                          {"letters", Cli::tr("Print the moves, as replay takes them.")},
                                          {"json", Cli::tr("Print JSON.")}},
            solve};
}
