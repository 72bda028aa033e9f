#include "application.h"
#include "output.h"
#include "progress_line.h"
#include "recipe_options.h"

#include "export/export.h"
#include "export/worksheet.h"

#include <QFileInfo>

namespace
{

QStringList layoutNames()
{
    QStringList names;
    for (const int perPage : Worksheet::layouts())
        names << QString::number(perPage);
    return names;
}

ExitStatus worksheet(const Arguments &arguments)
{
    const QString suffix = QFileInfo(arguments.text("output")).suffix().toLower();
    if (!arguments.has("output") || (suffix != "pdf" && Export::formats().contains(suffix)))
        throw Failure{Cli::tr("The command \"worksheet\" needs -o FILE.pdf.")};
    if (!suffix.isEmpty() && suffix != "pdf")
        note(Cli::tr(
            "A worksheet is always a PDF, whatever its name. Give -o FILE.pdf, so that it opens as one."));
    const quint64 count = arguments.number("count").value_or(mz_default_worksheet().count);
    if (count < 1 || count > MZ_MOST_WORKSHEET_MAZES)
        throw Failure{Cli::tr("--count must be from 1 to %1.").arg(MZ_MOST_WORKSHEET_MAZES)};
    Worksheet sheet;
    sheet.recipe = recipeFrom(arguments, true);
    if (!arguments.has("size")) {
        maze_recipe suited = sheet.recipe.forCore();
        mz_suit_size_to_worksheet(&suited);
        sheet.recipe.width = suited.width;
        sheet.recipe.height = suited.height;
    }
    if (std::max(sheet.recipe.width, sheet.recipe.height) > MZ_LARGEST_WORKSHEET_SIDE)
        throw Failure{
            Cli::tr("A worksheet's mazes can be at most %1 cells a side.").arg(MZ_LARGEST_WORKSHEET_SIDE)};
    sheet.layout.rising = arguments.text("difficulty") == "rising";
    sheet.layout.count = static_cast<int>(count);
    sheet.layout.per_page = arguments.choice("per-page", layoutNames()).toInt();
    sheet.title = arguments.text("title");
    sheet.layout.name_line = !arguments.has("no-name-line");
    sheet.layout.answers = arguments.has("answers");
    QPageSize paper = Pages::usualPaper();
    if (arguments.has("paper"))
        paper = QPageSize(arguments.choice("paper", {"a4", "letter"}) == "a4" ? QPageSize::A4
                                                                              : QPageSize::Letter);

    Application::loadFonts();
    writeOutput(arguments.text("output"), [&](QIODevice &output) {
        return sheet.pages().writePdf(output, paper, ProgressLine(Cli::tr("Printing")).monitor());
    });
    return Done;
}

} // namespace

Command worksheetCommand()
{
    const mz_worksheet usual = mz_default_worksheet();
    return {"worksheet",
            Cli::tr("Make a PDF of random mazes to hand out."),
            {},
            QList<QCommandLineOption>{
                {{"o", "output"}, Cli::tr("The PDF file to write."), "FILE"},
                {"count", Cli::tr("How many mazes. The default is %1.").arg(usual.count), "N"},
                choiceOption("per-page", layoutNames(), QString::number(usual.per_page)),
                {"answers", Cli::tr("Add answer pages at the end.")},
                {"title", Cli::tr("The heading of every page."), "TEXT",
                 Cli::tr("Help the mouse find the cheese!")},
                {"no-name-line", Cli::tr("Leave out the line for a name and a date.")},
                {"paper", Cli::tr("One of: a4, letter. The default follows the locale."), "NAME"}} +
                recipeOptions(true),
            worksheet};
}
