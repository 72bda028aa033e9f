#include "picture_options.h"

namespace
{

QColor colourFrom(const Arguments &arguments, const QString &option, bool mayBeClear = false)
{
    if (!arguments.has(option))
        return {};
    // A shell takes an unquoted # for a comment, so it may be left out.
    const QString name = arguments.text(option).trimmed();
    const QColor colour = name == u"none"
                              ? QColor(Qt::transparent)
                              : QColor::fromString(QColor::isValidColorName(name) ? name : u'#' + name);
    if (!colour.isValid() || (colour.alpha() < 255 && !mayBeClear))
        arguments.refuse(option, Cli::tr("Give a colour such as navy or 1a2b3c."));
    return colour;
}

} // namespace

QList<QCommandLineOption> pictureOptions()
{
    return {
        {"solution", Cli::tr("Draw the shortest route.")},
        {"theme", Cli::tr("Draw it as the game does, not in black on white.")},
        {"shade", Cli::tr("Shade the floor by its distance from the start.")},
        {"outline", Cli::tr("Draw only closed outlines of the walls, for a laser cutter. For SVG and PDF.")},
        {"width", Cli::tr("The maze's true width, such as 120 (mm) or 5in."), "LENGTH"},
        {"line-width", Cli::tr("The thickness of the walls, such as 1.5 (pt) or 3mm."), "LENGTH"},
        {{"wall-colour", "wall-color"}, Cli::tr("Such as navy or 1a2b3c."), "COLOUR"},
        {{"route-colour", "route-color"}, Cli::tr("The colour of the solution."), "COLOUR"},
        {{"shade-colour", "shade-color"}, Cli::tr("Shade towards this colour."), "COLOUR"},
        {"background", Cli::tr("A colour, or none."), "COLOUR"}};
}

ExportOptions pictureOptionsFrom(const Arguments &arguments)
{
    const QStringList painted{"shade", "shade-colour", "route-colour", "background"};
    arguments.refuseTogether("outline", painted + QStringList{"title", "solution", "theme"});
    arguments.refuseTogether("theme", painted + QStringList{"line-width", "wall-colour"});
    ExportOptions options;
    options.title = arguments.text("title");
    options.solution = arguments.has("solution") || arguments.has("route-colour");
    options.themed = arguments.has("theme");
    options.shaded = arguments.has("shade") || arguments.has("shade-colour");
    options.outline = arguments.has("outline");
    options.width = arguments.length("width", MZ_MILLIMETRE);
    options.lineWidth = arguments.length("line-width", MZ_POINT);
    options.wallColour = colourFrom(arguments, "wall-colour");
    options.routeColour = colourFrom(arguments, "route-colour");
    options.shadeColour = colourFrom(arguments, "shade-colour");
    options.background = colourFrom(arguments, "background", true);
    return options;
}
