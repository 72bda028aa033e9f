#include "page_options.h"

#include "output.h"

#include "export/worksheet.h"

namespace
{

QStringList layoutNames()
{
    QStringList names;
    for (const int perPage : Worksheet::layouts())
        names << QString::number(perPage);
    return names;
}

double lineWidthFrom(const Arguments &arguments)
{
    const double width = arguments.length("line-width", MZ_POINT);
    if (width > MZ_MOST_LINE_WIDTH)
        arguments.refuse("line-width", Cli::tr("Give at most %1pt.").arg(MZ_MOST_LINE_WIDTH));
    if (width < MZ_LEAST_LINE_WIDTH)
        note(Cli::tr("Thinner lines may not print, so these are %1pt.").arg(MZ_LEAST_LINE_WIDTH));
    return width;
}

} // namespace

QList<QCommandLineOption> pageOptions()
{
    return {
        {"book", Cli::tr("Make a book's inside: a title page, mirrored margins, page numbers and answers.")},
        {"age",
         Cli::tr("Suit the size, lines and difficulty to a child, from %1 up, with one maze to a page.")
             .arg(MZ_YOUNGEST_AGE),
         "YEARS"},
        {"per-page",
         Cli::tr("One of: %1. The default is %2, or 1 in a book.")
             .arg(layoutNames().join(", "))
             .arg(mz_default_worksheet().per_page),
         "N"},
        {"answers", Cli::tr("Add answer pages at the end.")},
        {"answers-per-page",
         Cli::tr("Add them with so many to a page, up to %1. A book has %2.")
             .arg(MZ_MOST_ANSWERS_PER_PAGE)
             .arg(mz_default_book().answers_per_page),
         "N"},
        {"no-answers", Cli::tr("Leave out a book's answers.")},
        {"title", Cli::tr("The heading of every page, or a book's title."), "TEXT",
         Cli::tr("Help the mouse find the cheese!")},
        {"author", Cli::tr("The name on a book's title page."), "TEXT"},
        {"paper",
         Cli::tr("a4, letter, or a size such as 6x9in or 148x210mm. The default follows the locale."),
         "SIZE"},
        {"landscape", Cli::tr("Turn the paper on its side.")},
        {"line-width", Cli::tr("Of walls, such as 2pt or 0.5mm. The default suits the cells."), "WIDTH"},
        {"no-name-line", Cli::tr("Leave out the line for a name and a date.")},
        {"no-id", Cli::tr("Leave out the mazes' IDs.")},
        {"no-frame", Cli::tr("Leave out the frame round each maze.")},
        {{"no-colour", "no-color"}, Cli::tr("Print in black and greys.")}};
}

mz_worksheet layoutFrom(const Arguments &arguments)
{
    mz_worksheet layout = arguments.has("book") ? mz_default_book() : mz_default_worksheet();
    if (const std::optional<int> age = ageFrom(arguments)) {
        layout.per_page = 1;
        layout.line_width = mz_preset_for_age(*age).line_width;
    }
    if (arguments.has("per-page"))
        layout.per_page = arguments.choice("per-page", layoutNames()).toInt();
    if (arguments.has("line-width"))
        layout.line_width = lineWidthFrom(arguments);
    layout.answers_per_page = arguments.numberWithin("answers-per-page", 1, MZ_MOST_ANSWERS_PER_PAGE)
                                  .value_or(layout.answers_per_page);
    layout.answers =
        (arguments.has("answers") || layout.answers_per_page > 0) && !arguments.has("no-answers");
    layout.name_line = layout.name_line && !arguments.has("no-name-line");
    layout.landscape = arguments.has("landscape");
    layout.ids = !arguments.has("no-id");
    layout.frames = !arguments.has("no-frame");
    layout.colour = !arguments.has("no-colour");
    if (arguments.has("author") && !layout.book)
        note(Cli::tr("Only a book names its author. Add --book."));
    return layout;
}

QPageSize paperFrom(const Arguments &arguments)
{
    const QPageSize paper =
        arguments.has("paper") ? Pages::paperNamed(arguments.text("paper")) : Pages::usualPaper();
    if (!paper.isValid())
        arguments.refuse("paper", Pages::paperAdvice());
    return paper;
}

std::optional<int> ageFrom(const Arguments &arguments)
{
    constexpr int oldest = 120;
    return arguments.numberWithin("age", MZ_YOUNGEST_AGE, oldest);
}
