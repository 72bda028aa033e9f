#include "text/daily_words.h"

#include "text/names.h"

QString DailyWords::mazeName()
{
    return tr("Daily maze");
}

QString DailyWords::puzzleName()
{
    return tr("Daily puzzle");
}

QString DailyWords::streak(int days)
{
    return tr("Days in a row: %1").arg(days);
}

QString DailyWords::result(const mz_record &record, bool timed)
{
    if (record.stars == 0)
        return tr("Not won yet");
    const QString stars = QString(record.stars, u'★') + QString(MZ_MOST_STARS - record.stars, u'☆');
    if (record.best_ms == MZ_NO_BEST)
        return stars + u' ' + tr("with help");
    return timed ? stars + u' ' + Names::duration(record.best_ms) : stars;
}

QString DailyWords::toShare(const mz_store *store, QDate day)
{
    const mz_daily_results results = mz_daily_results_of(store, day.toJulianDay());
    QStringList lines;
    if (results.maze.stars > 0)
        lines << mazeName() + u' ' + result(results.maze, true);
    if (results.puzzle.stars > 0)
        lines << puzzleName() + u' ' + result(results.puzzle, false);
    if (lines.isEmpty())
        return {};
    if (const int days = mz_daily_streak(store, day.toJulianDay()); days > 1)
        lines << streak(days);
    return tr("Mouse Maze, %1").arg(day.toString(Qt::ISODate)) + u'\n' + lines.join(u'\n');
}

QString DailyWords::copyButton()
{
    return tr("Copy result");
}

QString DailyWords::copied()
{
    return tr("Copied! It gives nothing away, so paste it to a friend.");
}
