#include "application.h"
#include "classroom_options.h"
#include "input.h"
#include "output.h"
#include "page_options.h"
#include "progress_line.h"
#include "recipe_options.h"

#include "export/export.h"
#include "export/worksheet.h"
#include "storage/levels.h"
#include "text/messages.h"

#include <QFileInfo>

namespace
{

void checkOutput(const Arguments &arguments)
{
    const QString suffix = QFileInfo(arguments.text("output")).suffix().toLower();
    if (!arguments.has("output") || (suffix != "pdf" && Export::formats().contains(suffix)))
        throw Failure{Cli::tr("The command \"worksheet\" needs -o FILE.pdf.")};
    if (!suffix.isEmpty() && suffix != "pdf")
        note(Cli::tr(
            "A worksheet is always a PDF, whatever its name. Give -o FILE.pdf, so that it opens as one."));
}

QList<QCommandLineOption> seriesOptions()
{
    return QList<QCommandLineOption>{
               {"count",
                Cli::tr("How many random mazes. The default is %1, or %2 in a book.")
                    .arg(mz_default_worksheet().count)
                    .arg(mz_default_book().count),
                "N"},
               {"mix",
                Cli::tr("Take each grid and each shape in turn, unless --grid or --shape settles it.")}} +
           recipeOptions(true);
}

bool asksForSeries(const Arguments &arguments)
{
    const QList<QCommandLineOption> options = seriesOptions();
    return std::any_of(options.begin(), options.end(), [&](const QCommandLineOption &option) {
        return arguments.has(option.names().constFirst());
    });
}

Series seriesFrom(const Arguments &arguments, int usualCount)
{
    Series series;
    series.count = arguments.numberWithin("count", 1, MZ_MOST_WORKSHEET_MAZES).value_or(usualCount);
    Recipe &recipe = series.recipe = recipeFrom(arguments, true);
    if (arguments.has("mix") && arguments.has("puzzle"))
        throw Failure{Cli::tr("Puzzles are all on squares, so --mix cannot go with --puzzle.")};
    series.rising = arguments.text("difficulty") == "rising";
    series.mixGrids = arguments.has("mix") && !arguments.has("grid");
    series.mixShapes = arguments.has("mix") && !arguments.has("shape");
    if (!arguments.has("size")) {
        maze_recipe suited = recipe.forCore();
        mz_suit_size_to_worksheet(&suited);
        recipe.width = suited.width;
        recipe.height = suited.height;
    }
    if (const auto age = ageFrom(arguments); age && !arguments.has("size"))
        series.sizeForAge(*age);
    if (const auto age = ageFrom(arguments); age && !arguments.has("difficulty"))
        series.setDifficulty(mz_preset_for_age(*age).difficulty);
    if (std::max(recipe.width, recipe.height) > MZ_LARGEST_WORKSHEET_SIDE)
        throw Failure{
            Cli::tr("A worksheet's mazes can be at most %1 cells a side.").arg(MZ_LARGEST_WORKSHEET_SIDE)};
    return series;
}

QStringList worldNames()
{
    QStringList names;
    while (const mz_pack *world = mz_pack_at(Levels::packs(), size_t(names.size())))
        names << world->name;
    return names;
}

QStringList levelPathsOf(const Arguments &arguments, const QString &world)
{
    const qsizetype index = worldNames().indexOf(world);
    if (index < 0)
        throw Failure{
            Cli::tr("There is no world called \"%1\". Choose from: %2.").arg(world, worldNames().join(", "))};
    const QStringList paths = Levels::pathsOf(*mz_pack_at(Levels::packs(), size_t(index)));
    const std::optional<int> level = arguments.numberWithin("level", 1, int(paths.size()));
    return level ? paths.mid(*level - 1, 1) : paths;
}

// Files, then the game's own levels, then IDs. A pack lends its title and author where none is given.
void addGivenMazes(Worksheet &sheet, const Arguments &arguments)
{
    for (LoadedMaze &input : readInputs(arguments)) {
        for (const QString &sentence : std::as_const(input.assumed))
            note(Messages::about(input.name, sentence));
        requireEnds(input);
        if (input.pack && arguments.operands().size() == 1) {
            if (!arguments.has("title") && *mz_mazepack_title(input.pack.get()))
                sheet.title = mz_mazepack_title(input.pack.get());
            if (!arguments.has("author"))
                sheet.author = mz_mazepack_author(input.pack.get());
        }
        sheet.sources << EntrySource(WorksheetEntry::of(std::move(input)));
    }
    for (const QString &world : arguments.texts("world"))
        for (const QString &path : levelPathsOf(arguments, world))
            sheet.sources << EntrySource(WorksheetEntry::of(MazeFiles::load(path)));
    for (const QString &id : arguments.texts("id"))
        sheet.sources << EntrySource::ofId(id);
}

// Random mazes follow any that are given, but only if an option asks for them.
void addSources(Worksheet &sheet, const Arguments &arguments)
{
    for (const QCommandLineOption &option : inputOptions())
        if (const QString name = option.names().constFirst(); arguments.has(name) &&
                                                              arguments.operands().isEmpty() &&
                                                              !(name == "level" && arguments.has("world")))
            throw Failure{Cli::tr("--%1 says how to read a FILE, and none is given.").arg(name)};
    addGivenMazes(sheet, arguments);
    const Series series = seriesFrom(arguments, sheet.layout.count);
    if (const auto classroom = classroomSource(arguments, series, sheet.layout))
        sheet.sources << *classroom;
    else if (sheet.sources.isEmpty() || asksForSeries(arguments))
        sheet.sources << EntrySource::ofSeries(series);
}

ExitStatus worksheet(const Arguments &arguments)
{
    checkOutput(arguments);
    Worksheet sheet{{}, layoutFrom(arguments), arguments.text("title"), arguments.text("author")};
    const QPageSize paper = paperFrom(arguments);
    addSources(sheet, arguments);

    Application::loadFonts();
    const Worksheet::Verdict verdict =
        sheet.prepare(paper.sizePoints(), ProgressLine(Cli::tr("Generating")).monitor());
    if (!verdict.problem.isEmpty())
        throw Failure{verdict.problem};
    writeOutput(arguments.text("output"), [&](QIODevice &output) {
        return sheet.pages().writePdf(output, paper, ProgressLine(Cli::tr("Printing")).monitor());
    });
    for (const QString &warning : verdict.warnings)
        tell(Cli::tr("warning: %1").arg(warning));
    return Done;
}

} // namespace

Command worksheetCommand()
{
    return {"worksheet",
            Cli::tr("Make a PDF of mazes to hand out, or a book: files, packs, levels, IDs or random ones."),
            {"[FILE...]"},
            QList<QCommandLineOption>{
                {{"o", "output"}, Cli::tr("The PDF file to write."), "FILE"},
                {"id", Cli::tr("Print the maze that has this ID. Give it again for more."), "ID"},
                {"world",
                 Cli::tr("Print the game's own levels. Give it again for more. One of: %1.")
                     .arg(worldNames().join(", ")),
                 "NAME"}} +
                pageOptions() + seriesOptions() + classroomOptions() + inputOptions(),
            worksheet,
            {"id", "world"}};
}
