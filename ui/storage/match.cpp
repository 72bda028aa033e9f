#include "storage/match.h"

#include "storage/levels.h"
#include "storage/progress.h"
#include "text/messages.h"

bool Match::mayBeClaimed() const
{
    return origin != Origin::Quick && origin != Origin::Daily && !Levels::isAdventure(path);
}

QString Match::prepare(const maze_monitor *monitor)
{
    maze_error error{};
    maze_solve(maze.get(), nullptr, monitor, into(shortest), &error);
    if (!shortest || mz_game_create(maze.get(), askedSeconds, mz_route_length(shortest.get()), into(game),
                                    &error) != MAZE_OK)
        return path.isEmpty() ? Messages::describe(error) : Messages::describe(error, path);
    hash = mz_maze_hash(maze.get());
    if (origin == Origin::Level || origin == Origin::File)
        recordKey = Progress::keyOf(hash);
    return {};
}
