#include "output.h"
#include "progress_line.h"
#include "recipe_options.h"

#include "bridge/losses.h"

extern "C" {
#include "format/losses.h"
}

namespace
{

Recipe recipeOfId(const Arguments &arguments)
{
    for (const QCommandLineOption &option : recipeOptions())
        if (const QString name = option.names().constFirst(); arguments.has(name))
            throw Failure{Cli::tr("An ID settles the whole maze, so --%1 cannot go with --id.").arg(name)};
    maze_recipe recipe;
    maze_error error;
    require(maze_recipe_from_id(arguments.text("id").toUtf8().constData(), &recipe, &error), error);
    return Recipe::from(recipe);
}

ExitStatus generate(const Arguments &arguments)
{
    const QByteArray format = arguments.choice("format", writableFormats());
    const Recipe recipe = arguments.has("id") ? recipeOfId(arguments) : recipeFrom(arguments);
    const maze_recipe choices = recipe.forCore();
    Maze maze;
    maze_error error;
    require(maze_generate(&choices, ProgressLine(Cli::tr("Generating")).monitor(), into(maze), &error),
            error);
    for (const QString &loss : Losses::of(*maze, format, MZ_LOSS_MECHANICS))
        tell(Cli::tr("warning: %1").arg(loss));
    writeMaze(*maze, arguments.text("output"), format);
    if (const QString id = maze_id(maze.get());
        !id.isEmpty() && arguments.has("output") && arguments.text("output") != "-")
        printLine(Cli::tr("ID: %1").arg(id));
    return Done;
}

} // namespace

Command generateCommand()
{
    return {"generate",
            Cli::tr("Make a random maze, from top left to bottom right."),
            {},
            recipeOptions() +
                QList<QCommandLineOption>{
                    {"id", Cli::tr("Make the maze that has this ID."), "ID"},
                    choiceOption("format", writableFormats(), "maze"),
                    {{"o", "output"},
                     Cli::tr("Write to a file instead of standard output, and print the ID."),
                     "FILE"}},
            generate};
}
