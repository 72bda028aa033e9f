#include "input.h"
#include "output.h"

#include "frontend/match.h"

namespace
{

ExitStatus replay(const Arguments &arguments)
{
    LoadedMaze input = readInput(arguments);
    tellAssumptions(input);
    requireEnds(input);
    const bool onSquares = factsOf(*input.maze).on_squares;

    mz_match_source source{};
    source.maze = input.maze.release();
    source.untimed = source.unchecked = true;
    Handle<mz_match, mz_match_free> match;
    maze_error error;
    require(mz_match_open(&source, nullptr, into(match), &error), error, input.name);
    if (mz_match_play_moves(match.get(), arguments.operand(1).toUtf8().constData(), &error) != MAZE_OK)
        throw Failure{
            (onSquares
                 ? Cli::tr(
                       "\"%1\" is not a move. Use the letters U, R, D and L, with W to wait, or north, east, south and west with commas between.")
                 : Cli::tr(
                       "\"%1\" is not a move on this grid. Use its direction words with commas between, as solve --letters prints them."))
                .arg(error.text)};

    const mz_match_status status = mz_match_status_of(match.get());
    const QByteArray moves = QByteArray::number(qulonglong(status.moves));
    if (arguments.has("json"))
        print("{\"result\": " +
              jsonText(status.won      ? "won"
                       : status.caught ? "caught"
                                       : "playing") +
              ", \"moves\": " + moves + ", \"at\": " + jsonPlace(status.at) + "}\n");
    else
        printLine((status.won      ? Cli::tr("Won at %1. Moves: %2.")
                   : status.caught ? Cli::tr("Caught at %1. Moves: %2.")
                                   : Cli::tr("Still playing, at %1. Moves: %2."))
                      .arg(plainPlace(status.at), moves));
    return Done;
}

} // namespace

Command replayCommand()
{
    return {"replay",
            Cli::tr("Play some moves in a maze, and say where they lead."),
            {"FILE", "MOVES"},
            inputOptions() + QList<QCommandLineOption>{{"json", Cli::tr("Print JSON.")}},
            replay};
}
