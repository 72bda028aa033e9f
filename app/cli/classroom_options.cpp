#include "classroom_options.h"

#include "output.h"

#include "export/name_mazes.h"
#include "storage/class_list.h"
#include "storage/maze_source.h"
#include "text/messages.h"

namespace
{

void readRoutePicture(const Arguments &arguments, Recipe &recipe)
{
    const QString picture = arguments.text("route-picture");
    if (namesOf(maze_shape_name).contains(picture, Qt::CaseInsensitive))
        recipe.shape = picture.toLower().toUtf8();
    else
        recipe.picture = picture;
    if (const QString problem = recipe.loadSilhouette(); !problem.isEmpty())
        throw Failure{problem + u'\n' +
                      Cli::tr("The built-in shapes are: %1.").arg(namesOf(maze_shape_name).join(", "))};
}

QStringList namesFrom(const Arguments &arguments)
{
    arguments.refuseTogether("names", {"count", "spell", "count-by", "route-picture", "shape", "mask", "text",
                                       "puzzle", "blocks", "weave", "mix"});
    if (arguments.text("grid") != "square")
        throw Failure{Cli::tr("Name mazes are on squares, so --grid cannot go with --names.")};
    const MazeSource source = MazeSource::argument(arguments.text("names"));
    QString cause;
    const QByteArray bytes = source.bytes(cause);
    const ClassList list = ClassList::read(bytes, arguments.text("name-column"));
    if (!cause.isEmpty() || list.status != MAZE_OK) {
        const bool unsure = list.status == MAZE_REPEATED_FIELD || list.status == MAZE_MISSING_FIELD;
        throw Failure{
            Messages::about(source.name(), cause.isEmpty() ? list.problem : cause) +
            (unsure ? u'\n' + Cli::tr("Or give --name-column, with its heading or its number.") : QString())};
    }
    for (const QString &sentence : list.summary)
        note(Messages::about(source.name(), sentence));
    return list.names;
}

} // namespace

QList<QCommandLineOption> learningOptions()
{
    return {{"spell", Cli::tr("Put letters in the cells, so that only the right route spells this word."),
             "WORD"},
            {"count-by",
             Cli::tr("The same with the times table of N, up to %1.").arg(MZ_LARGEST_COUNTING_STEP), "N"},
            {"route-picture",
             Cli::tr("Make the route, shaded in, draw a picture's dark part, or one of: %1.")
                 .arg(namesOf(maze_shape_name).join(", ")),
             "PICTURE"}};
}

Learning learningFrom(const Arguments &arguments, Recipe &recipe, bool sized)
{
    arguments.refuseTogether("spell", {"count-by", "route-picture"});
    arguments.refuseTogether("route-picture", {"count-by", "shape", "mask", "text"});
    Learning learning;
    if (arguments.has("spell")) {
        learning = Learning::spelling(arguments.text("spell"));
    } else if (const auto step = arguments.numberWithin("count-by", 1, MZ_LARGEST_COUNTING_STEP)) {
        learning = {MZ_COUNTING, {}, *step};
    } else if (arguments.has("route-picture")) {
        learning.kind = MZ_ROUTE_PICTURE;
        readRoutePicture(arguments, recipe);
    } else {
        return learning;
    }
    if (!sized)
        learning.suitSize(recipe);
    if (const QString problem = learning.problem(recipe); !problem.isEmpty())
        throw Failure{problem};
    return learning;
}

QList<QCommandLineOption> classroomOptions()
{
    return QList<QCommandLineOption>{
               {"names",
                Cli::tr(
                    "Give each pupil a maze in the shape of their name: from a list, a CSV table, or - for standard input."),
                "FILE"},
               {"name-column",
                Cli::tr("The heading or the number of the names' column. The default is to find it."),
                "COLUMN"}} +
           learningOptions();
}

std::optional<EntrySource> classroomSource(const Arguments &arguments, Series series, mz_worksheet &layout)
{
    if (!arguments.has("per-page") && (arguments.has("names") || arguments.has("route-picture")))
        layout.per_page = 1;
    if (arguments.has("names"))
        return nameMazes(namesFrom(arguments), series);
    if (arguments.has("name-column"))
        throw Failure{Cli::tr("--name-column needs --names.")};
    arguments.refuseTogether("route-picture", {"mix"});
    const Learning learning = learningFrom(arguments, series.recipe, arguments.has("size") || series.age > 0);
    if (learning.kind == MZ_NO_LEARNING)
        return arguments.has("size") ? std::nullopt : wrappedWordMazes(series);
    if (learning.words.size() > 1 && !arguments.has("count"))
        series.count = int(learning.words.size());
    else if (learning.words.size() > series.count)
        note(Cli::tr("There are more words than --count, so the last are left out."));
    return learning.source(series);
}
