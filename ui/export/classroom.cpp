#include "export/classroom.h"

#include "text/messages.h"

#include <QRegularExpression>

Learning Learning::spelling(const QString &typed)
{
    static const QRegularExpression comma(QStringLiteral("\\s*[,;，；、]\\s*"));
    const QStringList words =
        typed.simplified().normalized(QString::NormalizationForm_C).split(comma, Qt::SkipEmptyParts);
    return {MZ_SPELLING, words.isEmpty() ? QStringList(QString()) : words};
}

void Learning::suitSize(Recipe &recipe) const
{
    const mz_learning learning{kind, nullptr, step};
    maze_recipe sized = recipe.forCore();
    mz_size_for_learning(&learning, &sized);
    recipe.width = sized.width;
    recipe.height = sized.height;
}

QString Learning::describe(const maze_error &error)
{
    const QByteArray field = error.text;
    if (error.status == MAZE_BAD_VALUE && field == "word")
        return tr("Give a word to spell.");
    if (error.status == MAZE_BAD_VALUE && field == "picture")
        return tr("Choose a picture for the route to draw.");
    if (error.status == MAZE_TEXT_TOO_LONG)
        return tr("A word to spell can have at most %1 letters.").arg(error.expected);
    if (error.status == MAZE_BAD_CHARACTER)
        return tr("The word has a mark that cannot stand in a cell by itself.");
    if (error.status == MAZE_NOT_FOR_PUZZLES)
        return tr("This kind of maze cannot take the option \"%1\".").arg(error.text);
    return Messages::describe(error);
}

QString Learning::problem(const Recipe &recipe) const
{
    const maze_recipe choices = recipe.forCore();
    maze_error error{};
    for (qsizetype i = 0; i == 0 || i < words.size(); i++) {
        const QByteArray word = words.value(i).toUtf8();
        if (const mz_learning learning{kind, word.constData(), step};
            mz_check_learning(&learning, &choices, &error) != MAZE_OK)
            return describe(error);
    }
    return {};
}

WorksheetEntry Learning::make(const Recipe &recipe, int index, const maze_monitor *monitor) const
{
    const QByteArray word = words.isEmpty() ? QByteArray() : words.at(index % words.size()).toUtf8();
    const mz_learning learning{kind, word.constData(), step};
    const maze_recipe choices = recipe.forCore();
    Maze maze;
    maze_error error{};
    WorksheetEntry entry;
    if (mz_make_learning_maze(&learning, &choices, monitor, into(maze), &error) != MAZE_OK)
        entry.problem = describe(error);
    entry.maze = std::move(maze);
    entry.instructions =
        kind == MZ_SPELLING ? tr("Follow the letters that spell “%1”.").arg(word.constData())
        : kind == MZ_COUNTING
            ? tr("Count by %1: follow %1, %2, %3 and so on.").arg(step).arg(2 * step).arg(3 * step)
            : tr("Find the way through, and shade it in to see a picture.");
    entry.mayTurn = kind == MZ_ROUTE_PICTURE && choices.mask;
    return entry;
}

EntrySource Learning::source(const Series &series) const
{
    const auto maker = [own = *this, series](int index, const mz_worksheet_room &,
                                             const maze_monitor *monitor) {
        return own.make(series.at(index), index, monitor);
    };
    return {series.count, maker, false};
}
