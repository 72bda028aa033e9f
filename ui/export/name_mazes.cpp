#include "export/name_mazes.h"

#include "frontend/learning.h"
#include "storage/pictures.h"
#include "storage/silhouettes.h"

#include <QCoreApplication>

namespace
{
QByteArray nameForCore(const QString &name)
{
    return name.toUpper().normalized(QString::NormalizationForm_D).toUtf8();
}

WorksheetEntry nameEntry(const QString &name, bool keepWhole, const maze_recipe &recipe,
                         const mz_worksheet_room &room, const maze_monitor *monitor)
{
    const QByteArray capitals = nameForCore(name);
    const double pitch = mz_passage_pitch(&room, MZ_PENCIL_WIDTH);
    QImage drawn;
    const auto draw = [](void *image, const char *text) {
        return Pictures::forCore(*static_cast<QImage *>(image) = Silhouettes::ofWord(
                                     QString::fromUtf8(text).normalized(QString::NormalizationForm_C)));
    };
    const mz_name_request request{
        capitals.constData(),
        {{room.upright.x / pitch, room.upright.y / pitch}, {room.turned.x / pitch, room.turned.y / pitch}},
        draw,
        &drawn,
        keepWhole};
    Maze maze;
    maze_error error{};
    bool shortened = false;
    mz_make_name_maze(&request, &recipe, monitor, into(maze), &shortened, &error);
    WorksheetEntry entry = WorksheetEntry::of(std::move(maze), error);
    if (error.status == MAZE_EMPTY_SHAPE)
        entry.problem =
            QCoreApplication::translate("Learning", "The name \"%1\" has no letters that can be drawn.")
                .arg(name);
    entry.showsFirstName = shortened;
    entry.mayTurn = true;
    return entry;
}
} // namespace

EntrySource nameMazes(const QStringList &names, Series series)
{
    series.count = int(names.size());
    const auto maker = [names, series](int index, const mz_worksheet_room &room,
                                       const maze_monitor *monitor) {
        const mz_series choices = series.forCore();
        WorksheetEntry entry =
            nameEntry(names.at(index), false, mz_series_recipe(&choices, index), room, monitor);
        entry.pupil = names.at(index);
        return entry;
    };
    return {series.count, maker};
}

std::optional<EntrySource> wrappedWordMazes(const Series &series)
{
    const maze_recipe usual = series.recipe.forCore();
    if (series.mixGrids || !mz_suits_name_maze(nameForCore(series.recipe.word).constData(), &usual))
        return {};
    const auto maker = [series](int index, const mz_worksheet_room &room, const maze_monitor *monitor) {
        const mz_series choices = series.forCore();
        const maze_recipe recipe = mz_series_recipe(&choices, index);
        WorksheetEntry entry = nameEntry(series.recipe.word, true, recipe, room, monitor);
        entry.caption = WorksheetEntry::captionOf(recipe);
        return entry;
    };
    return EntrySource(series.count, maker);
}
