#include "application.h"
#include "classroom_options.h"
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
    for (const QCommandLineOption &option : recipeOptions() + learningOptions())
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

// Letters and numbers are only for a picture, since no maze file holds them.
ExitStatus generateLearningMaze(const Arguments &arguments, const Learning &learning, const Recipe &recipe)
{
    const QString path = arguments.text("output");
    const QString named =
        arguments.has("format") ? arguments.text("format") : QFileInfo(path).suffix().toLower();
    const bool asPicture = Export::formats().contains(named);
    if (!asPicture && (learning.kind != MZ_ROUTE_PICTURE || arguments.has("solution")))
        throw Failure{
            Cli::tr(
                "A maze file holds no letters, numbers or solution. Give -o a name that ends in one of: %1.")
                .arg(Export::formats().join(", "))};
    if (learning.words.size() > 1)
        throw Failure{Cli::tr("One maze spells one word. For several, use the command \"worksheet\".")};
    const QByteArray format = asPicture ? named.toUtf8() : formatFor(arguments);
    const WorksheetEntry made = learning.make(recipe, 0, ProgressLine(Cli::tr("Generating")).monitor());
    if (!made.maze)
        throw Failure{made.problem};
    if (const int rows = maze_size(made.maze.get()).y;
        rows > (recipe.blocks ? 2 * recipe.height + 1 : recipe.height))
        note(Cli::tr("The maze was made larger, to hold all that it must."));
    if (!asPicture) {
        writeMaze(*made.maze, path, format);
        return Done;
    }
    Application::loadFonts();
    Export picture(*made.maze, {made.instructions, arguments.has("solution")});
    writeOutput(path, [&](QIODevice &output) {
        const QString problem = picture.prepare(nullptr);
        return problem.isEmpty() ? picture.write(output, format) : problem;
    });
    return Done;
}

ExitStatus generate(const Arguments &arguments)
{
    Recipe recipe = arguments.has("id") ? recipeOfId(arguments) : recipeFrom(arguments);
    if (const Learning learning = learningFrom(arguments, recipe, arguments.has("size"));
        learning.kind != MZ_NO_LEARNING)
        return generateLearningMaze(arguments, learning, recipe);
    if (arguments.has("solution"))
        throw Failure{Cli::tr(
            "--solution needs --spell, --count-by or --route-picture. For another maze, convert its file.")};
    const QByteArray format = formatFor(arguments);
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
            recipeOptions() + learningOptions() +
                QList<QCommandLineOption>{
                    {"solution",
                     Cli::tr("Shade the route, where one of those three is written as png, svg or pdf.")},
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
