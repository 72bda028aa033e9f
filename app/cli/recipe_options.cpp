#include "recipe_options.h"

#include "application.h"
#include "output.h"

namespace
{

QStringList difficulties(bool series)
{
    return QStringList{"easy", "medium", "hard", "rising"}.first(series ? 4 : 3);
}

void readSilhouette(const Arguments &arguments, Recipe &recipe)
{
    if (arguments.has("shape") + arguments.has("mask") + arguments.has("text") > 1)
        throw Failure{Cli::tr("Give only one of --shape, --mask and --text.")};
    if (arguments.has("shape"))
        recipe.shape = arguments.choice("shape", namesOf(maze_shape_name));
    recipe.picture = arguments.text("mask");
    recipe.word = arguments.text("text");
    if ((arguments.has("mask") || arguments.has("text")) &&
        (recipe.picture + recipe.word).trimmed().isEmpty())
        throw Failure{Cli::tr("The value of --mask or --text is empty.")};
    if (arguments.has("text"))
        Application::loadFonts();
    if (const QString problem = recipe.loadSilhouette(); !problem.isEmpty())
        throw Failure{problem};
    // One number cannot mean a square grid here: a word would not fit it.
    if (!arguments.has("size"))
        recipe.fitSilhouette(arguments.has("text") ? MZ_WORD_CELLS : MZ_PICTURE_CELLS);
    else if (!arguments.text("size").contains(u'x', Qt::CaseInsensitive) && !recipe.inRings())
        recipe.fitSilhouette(recipe.height);
    if (const maze_recipe sized = recipe.forCore(); mz_is_too_coarse(&sized)) {
        Recipe larger = recipe;
        larger.fitSilhouette(MZ_WORD_CELLS);
        note(
            Cli::tr(
                "--size %1 is too small for the word or picture to be recognised. Leave it out, or give about --size %2.")
                .arg(arguments.text("size"),
                     recipe.inRings() ? QString::number(larger.height)
                                      : QStringLiteral("%1x%2").arg(larger.width).arg(larger.height)));
    }
}

void readMechanics(const Arguments &arguments, Recipe &recipe)
{
    bool isNumber = true;
    const int cheeses = arguments.has("cheeses") ? arguments.text("cheeses").toInt(&isNumber) : 1;
    if (!isNumber || cheeses < 1 || cheeses > MZ_MAX_CHEESES)
        throw Failure{Cli::tr("--cheeses must be from 1 to %1.").arg(MZ_MAX_CHEESES)};
    recipe.cheeses = cheeses > 1 ? cheeses : 0;
    recipe.dark = arguments.has("dark");
}

void readEnds(const Arguments &arguments, Recipe &recipe)
{
    recipe.start = arguments.place("from");
    recipe.exit = arguments.place("to");
    recipe.farthest =
        arguments.has("ends") && arguments.choice("ends", {"corners", "farthest"}) == "farthest";
    if (!recipe.start || !recipe.exit)
        return;
    if (recipe.farthest)
        throw Failure{Cli::tr("--from and --to settle both ends, so --ends farthest cannot go with them.")};
    if (recipe.start->x == recipe.exit->x && recipe.start->y == recipe.exit->y)
        throw Failure{Cli::tr("--from and --to must be different places.")};
}

maze_difficulty difficultyFrom(const Arguments &arguments, bool series)
{
    if (!arguments.has("difficulty"))
        return MAZE_ANY_DIFFICULTY;
    return static_cast<maze_difficulty>(
        MAZE_EASY + difficulties(false).indexOf(arguments.choice("difficulty", difficulties(series))));
}

PuzzleChoices puzzleFrom(const Arguments &arguments, bool series)
{
    PuzzleChoices puzzle{arguments.choice("puzzle", namesOf(mz_puzzle_kind_name))};
    QStringList taken{"puzzle", "size", "difficulty", "seed"};
    if (arguments.text("grid") == "square")
        taken << "grid";
    for (const QCommandLineOption &option : recipeOptions(series))
        if (const QString name = option.names().constFirst(); arguments.has(name) && !taken.contains(name))
            throw Failure{
                Cli::tr(
                    "A puzzle takes only --size, --difficulty and --seed, so --%1 cannot go with --puzzle.")
                    .arg(name)};
    if (arguments.has("size")) {
        puzzle.width = arguments.size("size").x;
        puzzle.height = arguments.size("size").y;
    }
    if (arguments.has("difficulty"))
        puzzle.difficulty = difficultyFrom(arguments, series);
    return puzzle;
}
} // namespace

QCommandLineOption choiceOption(const QString &name, const QStringList &names, const QString &usual)
{
    const QString list = Cli::tr("One of: %1.").arg(names.join(", "));
    return {name, usual.isEmpty() ? list : list + u' ' + Cli::tr("The default is %1.").arg(usual), "NAME",
            usual};
}

QList<QCommandLineOption> recipeOptions(bool series)
{
    const maze_recipe usual = maze_default_recipe();
    const QString size = QString("%1x%2").arg(usual.width).arg(usual.height);
    const QList<QCommandLineOption> forPlay{
        {"cheeses",
         Cli::tr("Scatter this many cheeses, which must all be gathered: up to %1.").arg(MZ_MAX_CHEESES),
         "N"},
        {"dark", Cli::tr("Make a maze that is played in the dark.")},
        {"from", Cli::tr("Start here. The top left is 0,0."), "X,Y"},
        {"to", Cli::tr("Put the exit here."), "X,Y"},
        {"ends",
         Cli::tr("One of: corners, farthest. The second puts the ends as many moves apart as they can be."),
         "NAME"}};
    return QList<QCommandLineOption>{
               choiceOption("algorithm", namesOf(maze_generator_name), usual.algorithm),
               choiceOption("grid", namesOf(mz_grid_name_at), usual.grid),
               {"size", Cli::tr("Cells across and down, or a circle's rings. The default is %1.").arg(size),
                "WxH|N", size},
               {"seed", Cli::tr("The same seed gives the same maze. The default is a random one."), "N"},
               {"blocks", Cli::tr("Make walls of whole tiles, 2W+1 by 2H+1.")},
               {"braid",
                Cli::tr("Remove this share of the dead ends: from 0 to 1, or a percentage such as 25%."),
                "P"},
               {"weave", Cli::tr("Let passages cross, at this share of the bridges that fit. Squares only."),
                "P"},
               choiceOption("difficulty", difficulties(series), {}),
               choiceOption("shape", namesOf(maze_shape_name), {}),
               {"mask", Cli::tr("Shape the maze like a picture's dark part."), "PICTURE"},
               {"text", Cli::tr("Shape the maze like a word."), "WORD"},
               {"puzzle",
                Cli::tr("Make a puzzle, %1x%1 and medium unless told. One of: %2.")
                    .arg(MZ_DEFAULT_PUZZLE_SIDE)
                    .arg(namesOf(mz_puzzle_kind_name).join(", ")),
                "KIND"}} +
           (series ? QList<QCommandLineOption>() : forPlay);
}

Recipe recipeFrom(const Arguments &arguments, bool series)
{
    Recipe recipe = Recipe().reseeded();
    recipe.seed = arguments.number("seed").value_or(recipe.seed);
    if (arguments.has("puzzle")) {
        recipe.puzzle = puzzleFrom(arguments, series);
        return recipe;
    }
    recipe.algorithm = arguments.choice("algorithm", namesOf(maze_generator_name));
    recipe.grid = arguments.choice("grid", namesOf(mz_grid_name_at));
    const maze_xy size = arguments.size("size");
    if (recipe.inRings() && size.x != size.y)
        throw Failure{Cli::tr("A circle's --size is one number: its rings.")};
    recipe.width = size.x;
    recipe.height = size.y;
    recipe.blocks = arguments.has("blocks");
    recipe.braid = arguments.percentage("braid");
    recipe.weave = arguments.percentage("weave");
    recipe.difficulty = difficultyFrom(arguments, series);
    if (!series) {
        readMechanics(arguments, recipe);
        readEnds(arguments, recipe);
    }
    readSilhouette(arguments, recipe);
    return recipe;
}
