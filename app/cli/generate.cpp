#include "output.h"
#include "progress_line.h"
#include "recipe_options.h"

#include "export/export.h"
#include "storage/maze_files.h"
#include "text/losses.h"
#include "text/messages.h"

#include <QFileInfo>

namespace
{

Recipe recipeOfId(const Arguments &arguments)
{
    for (const QCommandLineOption &option : recipeOptions())
        if (const QString name = option.names().constFirst(); arguments.has(name))
            throw Failure{Cli::tr("An ID settles the whole maze, so --%1 cannot go with --id.").arg(name)};
    maze_recipe recipe;
    maze_error error;
    require(maze_recipe_from_id(Recipe::typedId(arguments.text("id")).constData(), &recipe, &error), error);
    return Recipe::from(recipe);
}

QByteArray formatFor(const Arguments &arguments)
{
    if (arguments.has("format"))
        return arguments.choice("format", MazeFiles::saveFormats());
    const QString path = arguments.text("output");
    if (Export::formats().contains(QFileInfo(path).suffix().toLower()))
        throw Failure{
            Cli::tr("\"%1\" names a picture. Generate a .maze file, and then convert it.").arg(path)};
    const QString named = MazeFiles::saveFormatOf(path);
    if (const QString suffix = QFileInfo(path).suffix();
        named.isEmpty() && !suffix.isEmpty() && suffix != "maze")
        note(
            Cli::tr(
                "\".%1\" is not a format that can be written, so the file holds .maze text. Add --format with one of: %2. For a picture or a page, convert the file.")
                .arg(suffix, MazeFiles::saveFormats().join(", ")));
    return named.isEmpty() ? QByteArray("maze") : named.toUtf8();
}

ExitStatus generate(const Arguments &arguments)
{
    const QByteArray format = formatFor(arguments);
    const Recipe recipe = arguments.has("id") ? recipeOfId(arguments) : recipeFrom(arguments);
    const maze_recipe choices = recipe.forCore();
    if (mz_is_slow_for_its_shape(&choices))
        note(
            Cli::tr(
                "%1 walks at random, so a long, thin maze may take minutes. --algorithm kruskal is quick, though it makes another maze.")
                .arg(choices.algorithm));
    Maze maze;
    maze_error error;
    const maze_status status =
        maze_generate(&choices, ProgressLine(Cli::tr("Generating")).monitor(), into(maze), &error);
    if (status == MAZE_IN_WALL)
        throw Failure{
            Messages::describe(error) + u'\n' +
            Cli::tr("With --blocks, places are tiles. Those whose X and Y are both odd are always floor.")};
    require(status, error);
    if (choices.weave > 0 && !mz_is_puzzle(maze.get()))
        note(Cli::tr("There is no room for a bridge, which needs floor all round it."));
    for (const QString &loss :
         Losses::of(*maze, format, MZ_LOSS_MECHANICS | MZ_LOSS_PUZZLE | MZ_LOSS_BRIDGES))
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
            Cli::tr("Make a random maze or puzzle."),
            {},
            recipeOptions() +
                QList<QCommandLineOption>{
                    {"id", Cli::tr("Make the maze that has this ID."), "ID"},
                    {"format",
                     Cli::tr("One of: %1. The default follows FILE's extension, or else is maze.")
                         .arg(MazeFiles::saveFormats().join(", ")),
                     "NAME"},
                    {{"o", "output"},
                     Cli::tr("Write to a file instead of standard output, and print the ID."),
                     "FILE"}},
            generate};
}
