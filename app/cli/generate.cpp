#include "output.h"

#include <QRandomGenerator>

namespace
{

ExitStatus generate(const Arguments &arguments)
{
    const QByteArray algorithm = arguments.choice("algorithm", namesOf(maze_generator_name));
    const QByteArray format = arguments.choice("format", writableFormats());
    const maze_xy size = arguments.size("size");
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = algorithm.constData();
    recipe.width = size.x;
    recipe.height = size.y;
    recipe.seed = arguments.number("seed").value_or(QRandomGenerator::system()->generate64());
    recipe.blocks = arguments.has("blocks");
    Maze maze;
    maze_error error;
    require(maze_generate(&recipe, nullptr, into(maze), &error), error);
    writeMaze(*maze, arguments.text("output"), format);
    return Done;
}

QCommandLineOption choiceOption(const QString &name, const QStringList &names, const QString &usual)
{
    return {name, Cli::tr("One of: %1. The default is %2.").arg(names.join(", "), usual), "NAME", usual};
}

} // namespace

Command generateCommand()
{
    const maze_recipe usual = maze_default_recipe();
    const QString size = QString("%1x%2").arg(usual.width).arg(usual.height);
    return {"generate",
            Cli::tr("Make a random maze, from top left to bottom right."),
            {},
            {choiceOption("algorithm", namesOf(maze_generator_name), usual.algorithm),
             {"size", Cli::tr("Cells across and down. The default is %1.").arg(size), "WxH|N", size},
             {"seed", Cli::tr("The same seed gives the same maze. The default is a random one."), "N"},
             {"blocks", Cli::tr("Make walls of whole tiles, 2W+1 by 2H+1.")},
             choiceOption("format", writableFormats(), "maze"),
             {{"o", "output"}, Cli::tr("Write to a file instead of standard output."), "FILE"}},
            generate};
}
