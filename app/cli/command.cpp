#include "command.h"

#include "text/messages.h"

namespace
{

// Nothing unless every part is a number.
QList<int> numbersIn(const QString &text, QChar separator)
{
    QList<int> numbers;
    for (const QString &part : text.split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive)) {
        bool ok = false;
        numbers << part.toInt(&ok);
        if (!ok)
            return {};
    }
    return numbers;
}

} // namespace

void Arguments::refuse(const QString &option, const QString &wanted) const
{
    throw Failure{Cli::tr("\"%1\" is not a value for --%2. %3").arg(text(option), option, wanted)};
}

void Arguments::refuseTogether(const QString &option, const QStringList &others) const
{
    for (const QString &other : others)
        if (has(option) && has(other))
            throw Failure{Cli::tr("--%1 cannot go with --%2.").arg(other, option)};
}

QByteArray Arguments::choice(const QString &option, const QStringList &names) const
{
    if (!names.contains(text(option)))
        refuse(option, Cli::tr("Choose from: %1.").arg(names.join(", ")));
    return text(option).toUtf8();
}

std::optional<quint64> Arguments::number(const QString &option) const
{
    if (!has(option))
        return {};
    bool ok = false;
    const quint64 value = text(option).toULongLong(&ok);
    if (!ok)
        refuse(option, Cli::tr("Give a whole number from 0 to %1.").arg(UINT64_MAX));
    return value;
}

std::optional<int> Arguments::numberWithin(const QString &option, int least, int most) const
{
    if (!has(option))
        return {};
    bool ok = false;
    const int value = text(option).toInt(&ok);
    if (!ok || value < least || value > most)
        refuse(option, Cli::tr("Give a whole number from %1 to %2.").arg(least).arg(most));
    return value;
}

std::optional<maze_xy> Arguments::place(const QString &option) const
{
    if (!has(option))
        return {};
    const QList<int> numbers = numbersIn(text(option), u',');
    if (numbers.size() != 2)
        refuse(option, Cli::tr("Give a place as X,Y, such as 3,0."));
    return maze_xy{numbers.first(), numbers.last()};
}

QString Arguments::character(const QString &option) const
{
    // In a matrix of true and false, the wall is one of those words.
    const bool isTruth = text(option).toLower() == "true" || text(option).toLower() == "false";
    if (has(option) && !isTruth && text(option).toUcs4().size() != 1)
        refuse(option, Cli::tr("Give one character, such as 1 or \"#\"."));
    return text(option);
}

maze_xy Arguments::size(const QString &option) const
{
    const QList<int> numbers = numbersIn(text(option), u'x');
    if (numbers.isEmpty() || numbers.size() > 2 || numbers.first() < 1 || numbers.last() < 1)
        refuse(option, Cli::tr("Give WxH or N, from 1 to %1, such as 30x20.").arg(MZ_MAX_SIDE));
    return {numbers.first(), numbers.last()};
}

int Arguments::percentage(const QString &option) const
{
    QString value = text(option);
    const bool marked = value.endsWith(u'%');
    value.chop(marked);
    bool ok = false;
    const double number = value.toDouble(&ok), percent = marked || number > 1 ? number : 100 * number;
    if (has(option) && !(ok && percent >= 0 && percent <= 100))
        refuse(option, Cli::tr("Give a share from 0 to 1, or a percentage such as 25%."));
    return qRound(percent);
}

double Arguments::length(const QString &option, double usualUnit) const
{
    double points = 0;
    if (has(option) && !mz_read_length(text(option).toUtf8().constData(), usualUnit, &points))
        refuse(option, Cli::tr("Give a length above 0, such as 1.5pt or 0.5mm."));
    return points;
}

QStringList namesOf(const char *(*nameAt)(size_t))
{
    QStringList names;
    for (size_t i = 0; nameAt(i); i++)
        names << nameAt(i);
    return names;
}

void require(maze_status status, const maze_error &error, const QString &path)
{
    if (status != MAZE_OK)
        throw Failure{path.isEmpty() ? Messages::describe(error) : Messages::describe(error, path)};
}
