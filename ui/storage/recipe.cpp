#include "storage/recipe.h"

#include "storage/pictures.h"
#include "storage/silhouettes.h"
#include "text/names.h"

#include <QFile>
#include <QRandomGenerator>
#include <QRegularExpression>

void PuzzleChoices::save(QSettings &settings) const
{
    settings.setValue("puzzle", QString::fromUtf8(kind));
    settings.setValue("puzzleWidth", width);
    settings.setValue("puzzleHeight", height);
    settings.setValue("puzzleDifficulty", static_cast<int>(difficulty));
}

PuzzleChoices PuzzleChoices::load(const QSettings &settings)
{
    const auto within = [&settings](const char *key, int least, int most, int usual) {
        const int value = settings.value(key).toInt();
        return value >= least && value <= most ? value : usual;
    };
    PuzzleChoices choices;
    for (size_t i = 0; const char *kind = mz_puzzle_kind_name(i); i++)
        if (settings.value("puzzle").toByteArray() == kind)
            choices.kind = kind;
    choices.width = within("puzzleWidth", MZ_LEAST_PUZZLE_SIDE, MZ_MOST_PUZZLE_SIDE, choices.width);
    choices.height = within("puzzleHeight", MZ_LEAST_PUZZLE_SIDE, MZ_MOST_PUZZLE_SIDE, choices.height);
    choices.difficulty =
        static_cast<maze_difficulty>(within("puzzleDifficulty", MAZE_EASY, MAZE_HARD, choices.difficulty));
    return choices;
}

Recipe Recipe::from(const maze_recipe &recipe)
{
    Recipe owned;
    if (recipe.puzzle)
        owned.puzzle = {recipe.puzzle, recipe.width, recipe.height, recipe.difficulty};
    owned.algorithm = recipe.algorithm;
    owned.grid = recipe.grid;
    owned.width = recipe.width;
    owned.height = recipe.height;
    owned.seed = recipe.seed;
    owned.blocks = recipe.blocks;
    owned.braid = recipe.braid;
    owned.cheeses = recipe.cheeses;
    owned.dark = recipe.dark;
    owned.difficulty = recipe.difficulty;
    owned.shape = recipe.shape;
    owned.weave = recipe.weave;
    owned.farthest = recipe.farthest;
    if (recipe.start_given)
        owned.start = recipe.start;
    if (recipe.exit_given)
        owned.exit = recipe.exit;
    return owned;
}

QByteArray Recipe::typedId(const QString &text)
{
    static const QRegularExpression dash(QStringLiteral("\\p{Pd}"));
    return text.normalized(QString::NormalizationForm_KC).replace(dash, "-").toUtf8();
}

QString Recipe::loadSilhouette()
{
    if (!puzzle.kind.isEmpty())
        return {};
    QString problem;
    m_silhouette = !word.isEmpty()      ? Silhouettes::ofWord(word)
                   : !picture.isEmpty() ? Silhouettes::ofFile(picture, problem)
                                        : QImage();
    m_pixels = Pictures::forCore(m_silhouette);
    return problem;
}

void Recipe::shareSilhouette(const Recipe &loaded)
{
    word = loaded.word;
    picture = loaded.picture;
    m_silhouette = loaded.m_silhouette;
    m_pixels = loaded.m_pixels;
}

void Recipe::fitSilhouette(int cells)
{
    maze_recipe recipe = forCore();
    if (recipe.mask)
        mz_size_for_picture(&recipe, recipe.mask, cells);
    width = recipe.width;
    height = recipe.height;
}

maze_recipe Recipe::forCore() const
{
    maze_recipe recipe = maze_default_recipe();
    recipe.seed = seed;
    if (!puzzle.kind.isEmpty()) {
        recipe.puzzle = puzzle.kind.constData();
        recipe.width = puzzle.width;
        recipe.height = puzzle.height;
        recipe.difficulty = puzzle.difficulty;
        return recipe;
    }
    recipe.algorithm = algorithm.constData();
    recipe.grid = grid.constData();
    recipe.width = width;
    recipe.height = height;
    recipe.blocks = blocks;
    recipe.braid = braid;
    recipe.cheeses = cheeses;
    recipe.dark = dark;
    recipe.difficulty = difficulty;
    recipe.shape = shape.isEmpty() ? nullptr : shape.constData();
    recipe.mask = m_silhouette.isNull() ? nullptr : &m_pixels;
    recipe.weave = weave;
    recipe.farthest = farthest;
    recipe.start_given = start.has_value();
    recipe.exit_given = exit.has_value();
    recipe.start = start.value_or(maze_xy{});
    recipe.exit = exit.value_or(maze_xy{});
    return recipe;
}

Recipe Recipe::reseeded() const
{
    Recipe recipe = *this;
    // Thirty bits, so that the seed takes six digits of an ID.
    recipe.seed = QRandomGenerator::global()->bounded(1U << 30);
    return recipe;
}

QString Recipe::summary() const
{
    if (!puzzle.kind.isEmpty())
        return QCoreApplication::translate("Recipe", "%1, %2, %3")
            .arg(Names::puzzle(puzzle.kind.constData()), Names::size(false, puzzle.width, puzzle.height),
                 Names::difficulty(puzzle.difficulty));
    const QString size = Names::size(inRings(), width, height);
    return QCoreApplication::translate("Recipe", "%1, %2").arg(size, Names::generator(algorithm.constData()));
}

void Recipe::save(QSettings &settings) const
{
    settings.setValue("algorithm", QString::fromUtf8(algorithm));
    settings.setValue("grid", QString::fromUtf8(grid));
    settings.setValue("width", width);
    settings.setValue("height", height);
    settings.setValue("braid", braid);
    settings.setValue("weave", weave);
    settings.setValue("cheeses", cheeses);
    settings.setValue("dark", dark);
    settings.setValue("difficulty", static_cast<int>(difficulty));
    settings.setValue("shape", QString::fromUtf8(shape));
    settings.setValue("word", word);
    settings.setValue("picture", picture);
}

Recipe Recipe::load(const QSettings &settings)
{
    Recipe stored;
    stored.algorithm = settings.value("algorithm").toByteArray();
    stored.grid = settings.value("grid").toByteArray();
    stored.shape = settings.value("shape").toByteArray();
    stored.width = settings.value("width").toInt();
    stored.height = settings.value("height").toInt();
    stored.braid = settings.value("braid").toInt();
    stored.weave = settings.value("weave").toInt();
    stored.cheeses = settings.value("cheeses").toInt();
    stored.dark = settings.value("dark").toBool();
    stored.difficulty =
        static_cast<maze_difficulty>(qBound<int>(0, settings.value("difficulty").toInt(), MAZE_HARD));
    const Recipe usual;
    const maze_recipe unchecked = stored.forCore(), fallback = usual.forCore();
    Recipe recipe = from(mz_mended_recipe(&unchecked, &fallback));
    recipe.word = settings.value("word").toString();
    // Quick Maze must still open when the picture has gone.
    if (const QString picture = settings.value("picture").toString(); QFile::exists(picture))
        recipe.picture = picture;
    return recipe;
}
