#include "text/class_list_words.h"

#include "text/messages.h"

QStringList ClassListWords::summary(const mz_class_list &list)
{
    QStringList sentences{list.count == 1 ? tr("One name: %1.").arg(list.pupils[0].name)
                                          : tr("%1 names, from %2 to %3.")
                                                .arg(QString::number(list.count), list.pupils[0].name,
                                                     list.pupils[list.count - 1].name)};
    const auto column = [&list](int i) {
        return *list.headings[i] ? tr("\"%1\"").arg(list.headings[i]) : QString::number(list.columns[i]);
    };
    if (list.columns[1] > 0)
        sentences << tr("First names are from column %1, and family names from column %2.")
                         .arg(column(0), column(1));
    else if (list.columns[0] > 0)
        sentences << tr("They are from column %1.").arg(column(0));
    if (list.on_one_line)
        sentences << tr("The one line was taken for a list of names.");
    const auto tell = [&sentences](const mz_line_tally &lines, const QString &sentence) {
        if (lines.count > 0)
            sentences << sentence.arg(QString::number(lines.count), QString::number(lines.first_line),
                                      lines.first_text);
    };
    tell(list.turned, tr("Names turned round at their comma: %1, such as \"%3\" on line %2."));
    tell(list.unmarked, tr("Numbers or bullets taken off: %1, as from \"%3\" on line %2."));
    tell(list.skipped, tr("Lines left out as no pupil's: %1, such as \"%3\" on line %2."));
    return sentences;
}

QString ClassListWords::problem(const maze_error &error)
{
    switch (error.status) {
    case MAZE_EMPTY_FILE:
        return tr("There are no names in the list.");
    case MAZE_FILE_TOO_LARGE:
        return tr("This is too large for a class list. The limit is %1 MB.").arg(error.expected >> 20);
    case MAZE_NOT_TEXT:
        return tr("This is not a text file. Save the spreadsheet as \"CSV UTF-8\", or copy its names.");
    case MAZE_BAD_ENCODING:
        return tr("Line %1 is not in UTF-8, so its names would come out wrong. Save the list as \"CSV UTF-8\", or copy its names.")
            .arg(std::max(1, error.line));
    case MAZE_BAD_CHARACTER:
        return tr("A quotation mark on line %1 is never closed.").arg(error.line);
    case MAZE_ROW_LENGTH:
        return tr("Line %1 has %2 cells, but the header has %3. Put quotation marks round a name that holds the separator.")
            .arg(error.line)
            .arg(error.found)
            .arg(error.expected);
    case MAZE_TOO_LARGE:
        return tr("Line %1 has more than %2 cells.").arg(error.line).arg(error.expected);
    case MAZE_REPEATED_FIELD:
        return tr(
            "Several columns may be the pupils' names. Head just one of them \"Name\", or two \"First name\" and \"Last name\".");
    case MAZE_MISSING_FIELD:
        return tr("No column seems to hold names. Head one of them \"Name\".");
    case MAZE_UNKNOWN_FIELD:
        return tr("There is no column \"%1\".").arg(error.text);
    case MAZE_TOO_MANY_ITEMS:
        return tr("A list can have at most %1 names.").arg(error.expected);
    case MAZE_TEXT_TOO_LONG:
        return tr("Line %1 is too long for a name. Put one name on each line.").arg(error.line);
    default:
        return Messages::describe(error);
    }
}

QString ClassListWords::shortened(const QStringList &pupils)
{
    constexpr qsizetype mostNamed = 5;
    const QStringList named =
        pupils.size() > mostNamed ? pupils.first(mostNamed) << QStringLiteral("…") : pupils;
    return tr("These names are too long for the page, so their mazes show only the first name: %1")
        .arg(named.join(", "));
}
